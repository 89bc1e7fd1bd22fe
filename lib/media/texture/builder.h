#pragma once

#include "media/texture.h"
#include "media/texture/syntax.h"

#include <cstdint>
#include <memory>
#include <span>

namespace welkin::media::texture {

/// Builds one texture and those nested in it, within one budget of work.
class Builder {
public:
    explicit Builder(const Library& library) : library_(library) {}

    Texture build(std::string_view expression);

    /// Builds a modifier's argument. Throws FormatError if that gives no image.
    Image nested(std::string_view expression);
    /// A placeholder if the file is missing or damaged.
    std::shared_ptr<const Image> file(std::string_view name);
    /// A new image, checked against the limits. Throws FormatError.
    Image allocate(glm::ivec2 size, Pixel fill = {});
    /// Scales whichever has fewer pixels to the size of the other.
    void match_sizes(Image& base, Image& top);
    /// What `^` does with a file: the first becomes the base, and later ones cover all of it.
    void stack(Image& base, Image top);

    /// Counts work, in simple operations on one pixel, and abandons the texture when there has been too much.
    void spend(std::int64_t work);
    void report(std::string_view part, std::string_view cause);

private:
    Image run(std::span<const Step> steps);
    void apply(const Step& step, Image& image);
    void apply_modifier(std::string_view text, Image& image);

    const Library& library_;
    std::string_view expression_;
    std::vector<std::string> problems_;
    std::int64_t work_ = 0;
    int depth_ = 0;
};

} // namespace welkin::media::texture
