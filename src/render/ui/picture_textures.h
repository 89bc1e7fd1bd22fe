#pragma once

#include "paint/list.h"
#include "render/gl/object.h"

#include <optional>
#include <unordered_map>

namespace welkin::render {

/// The textures of a paint::List's pictures, premultiplied. Small ones share an atlas, so that one call draws them.
class PictureTextures {
public:
    struct Place {
        GLuint texture = 0;
        glm::vec2 origin{};
        glm::vec2 scale{}; ///< From the picture's pixels to texture coordinates.
    };
    static constexpr int atlas_side = 2048;
    static constexpr int max_shared_side = 160;

    PictureTextures();

    /// Frees what is no longer needed. Places last until the next call.
    void begin_frame();
    Place place(const paint::Picture& picture);
    /// White all over, in the atlas.
    Place white() const;

private:
    struct Entry {
        std::weak_ptr<const media::Image> picture;
        Place place;
        std::optional<gl::Texture> own_texture;
        unsigned last_used = 0;
    };
    struct Shelf {
        int top;
        int height;
        int used_width = 0;
    };
    using Entries = std::unordered_map<const media::Image*, Entry>;

    std::optional<Place> share(const media::Image& image);
    void reset_atlas();
    Entry upload_alone(const paint::Picture& picture) const;

    gl::Texture atlas_;
    std::vector<Shelf> shelves_;
    bool has_overflowed_ = false;
    Place white_;
    Entries shared_;
    Entries own_;
    int max_side_ = 0;
    unsigned frame_ = 0;
    unsigned last_reset_ = 0;
};

} // namespace welkin::render
