#pragma once

#include "paint/list.h"

#include <memory>
#include <string>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace welkin::text {

/// One font file, through FreeType. Sizes are in pixels, and glyphs go by their index in the file.
class Face {
public:
    struct Metrics {
        int ascent = 0;
        int line_height = 0;
    };
    struct Bitmap {
        /// White, with coverage as alpha. Null if it is blank, broken or absurdly large.
        paint::Picture picture;
        /// From the pen, on the baseline, to the top left corner.
        glm::vec2 offset{};
    };

    // Both throw wire::FormatError.
    explicit Face(const std::string& file);
    explicit Face(std::shared_ptr<const std::string> bytes);

    /// Zero if the font lacks it.
    unsigned glyph_of(char32_t character) const;
    Metrics metrics(int size);
    int advance(unsigned glyph, int size);
    int kerning(unsigned left, unsigned right, int size);
    Bitmap draw(unsigned glyph, int size);

private:
    Face(const char* file, std::shared_ptr<const std::string> bytes);
    FT_FaceRec_* at_size(int size);

    std::shared_ptr<const std::string> bytes_;
    /// Owns the face.
    std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
    FT_FaceRec_* face_ = nullptr;
    int size_ = 0;
};

} // namespace welkin::text
