#pragma once

#include "mesh/tile_textures.h"
#include "particles/scene.h"

#include <deque>
#include <map>

namespace welkin::media {
class Arrivals;
}

namespace welkin::particles {

/// A built texture's place in the atlas.
struct Picture {
    std::string expression;
    bool ready = false;
    /// Null, once ready, if there is nothing to draw or no room for it.
    std::shared_ptr<const Page> page;
    glm::vec2 corner{}; ///< As shares of the page, like `extent`.
    glm::vec2 extent{};
    glm::ivec2 size{}; ///< As built, which decides an animation's frames.
    bool half_clear = false;
};

/// An image that is ready for the atlas.
struct Artwork {
    /// Slow; for a worker thread.
    explicit Artwork(media::Image built);

    glm::ivec2 size;
    media::Image image; ///< Smaller than `size`, if that is past Atlas::max_side.
    mesh::Coverage coverage;
};

/// Shares each texture among all that use it, and packs them into pages, so that one draw call can hold sorted
/// particles of many textures. Its owner does the building.
class Atlas {
public:
    static constexpr int max_side = 4096;
    static constexpr std::size_t max_pictures = 8192;
    static constexpr std::size_t max_texels = 64 << 20;

    /// Null past `max_pictures`.
    std::shared_ptr<const Picture> find(const std::string& expression);
    /// Wants the pictures that mention these files built again.
    void renew(const media::Arrivals& arrivals);
    /// The next picture to build, or null.
    std::shared_ptr<Picture> take_wanted();
    /// Makes the picture ready. False if there was no room for it.
    bool place(Picture& picture, Artwork artwork);
    /// Forgets the pictures that nothing has used since the last call. A page goes with its last picture.
    void sweep();

    std::size_t picture_count() const { return entries_.size(); }

private:
    struct Entry {
        std::shared_ptr<Picture> picture;
        bool used = false;
    };
    /// Null past `max_texels`.
    std::shared_ptr<Page> new_page(glm::ivec2 size);
    std::shared_ptr<Page> shelve(glm::ivec2 size, glm::ivec2& corner);

    std::map<std::string, Entry> entries_;
    std::deque<std::weak_ptr<Picture>> wanted_;
    std::vector<std::weak_ptr<Page>> pages_;
    // The page being filled, row by row.
    std::weak_ptr<Page> open_page_;
    glm::ivec2 next_corner_{};
    int row_height_ = 0;
};

} // namespace welkin::particles
