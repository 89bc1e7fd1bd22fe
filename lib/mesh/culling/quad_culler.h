#pragma once

#include "mesh/block_mesh.h"
#include "mesh/culling/screen_cover.h"

#include <glm/mat4x4.hpp>

#include <span>

namespace welkin::mesh {

/// A quad's corners, kept beside the GPU's copy for culling. They are in a Vertex's steps from the block's centre.
struct Outline {
    enum class Kind : std::uint8_t {
        loose,  ///< It sways, or reaches out of its block, so it is always drawn.
        uneven, ///< Tested by the rectangle around it.
        flat,   ///< A parallelogram, tested pixel by pixel.
        wall    ///< The same, and it hides what is behind.
    };
    std::array<std::int16_t, 4> x, y, z;
    Kind kind;
};
std::vector<Outline> outlines_of(const BlockMesh& mesh, glm::ivec3 block);

/// Finds the quads that would colour at least one pixel. Software GL spends twenty times as long on a hidden quad as
/// this does; a GPU is quicker without it.
///
/// Blocks must come by their count of steps from the eye's. Whatever an earlier block covers is then in front, so one
/// bit a pixel does the work of a depth buffer.
class QuadCuller {
public:
    /// Quads further off than `horizon` don't show either.
    void begin_frame(const glm::mat4& clip_from_relative, glm::ivec2 viewport, float horizon);

    /// False if a box, relative to the eye and inside the next block, is wholly hidden.
    bool may_show(glm::vec3 min, glm::vec3 max) const;
    /// `first_node` is relative to the eye. Walls found since the last call start to hide.
    void begin_block(glm::vec3 first_node);
    bool shows(const Outline& quad);
    /// Adds the numbers of those that show, counting from `first_number`, and gives how many.
    std::size_t select(std::span<const Outline> quads, std::uint32_t first_number, std::vector<std::uint32_t>& shown);
    /// After the last block: how many rows of pixels, from the bottom up, the walls fill.
    int filled_rows();

private:
    /// One value for each corner or edge, computed together.
    using Lanes = float __attribute__((vector_size(16)));
    /// A point is seen at the pixel (x / w, y / w).
    struct Corners {
        Lanes x, y, w;
    };
    struct Rectangle {
        int left, right, bottom, top;
    };
    /// In each row, a convex shape runs from the greatest left limit to the least right one.
    struct Spans {
        Rectangle bounds;
        Lanes left, right, slope;

        glm::ivec2 in_row(int row) const;
    };

    void fill_new_walls();
    Corners project(Lanes x, Lanes y, Lanes z) const;
    Rectangle bounds_of(const Corners& corners) const;
    /// The first row with a gap, or one past the top.
    int first_open_row(const Rectangle& rectangle) const;

    glm::mat3 pixel_from_relative_{};
    glm::vec2 last_pixel_{};
    float horizon_ = 0;
    glm::vec3 block_center_{};
    ScreenCover cover_;
    std::vector<Spans> new_walls_;
};

} // namespace welkin::mesh
