#pragma once

#include "mesh/lighting.h"

namespace welkin::mesh {

/// Joins the faces on one side of a block's cells into rectangles, where that changes no pixel.
class FaceMerger {
public:
    struct Face {
        /// Faces merge only if this is the same. Bits 0 to 15 are the content, 16 to 23 param2, and the rest free.
        std::uint32_t kind;
        std::array<Light, 4> lights; ///< In face_corners order.

        world::Node node() const {
            return {static_cast<content::ContentId>(kind), 0, static_cast<std::uint8_t>(kind >> 16)};
        }
        bool operator==(const Face&) const = default;
    };

    void begin(world::Side side) {
        side_ = side;
        normal_axis_ = world::axis_of(side);
        across_axis_ = normal_axis_ == 0 ? 2 : 0;
        down_axis_ = normal_axis_ == 1 ? 2 : 1;
    }

    void add(glm::ivec3 cell, const Face& face) {
        faces_[cell[normal_axis_]][cell[down_axis_]][cell[across_axis_]] = face;
        present_[cell[normal_axis_]][cell[down_axis_]] |= 1U << cell[across_axis_];
    }

    /// Calls `emit(face, first cell, last cell)` for each rectangle. Those nearest to a viewer on this side come
    /// first, so that the depth test spares the shading of those behind. `may_merge(face)` can keep a face single.
    template <typename MayMerge, typename Emit>
    void flush(MayMerge&& may_merge, Emit&& emit) {
        for (int step = 0; step < size; ++step) {
            const int slice = world::sign_of(side_) > 0 ? size - 1 - step : step;
            for (int row = 0; row < size; ++row)
                while (present_[slice][row] != 0) {
                    const int column = std::countr_zero(present_[slice][row]);
                    const Face& face = faces_[slice][row][column];
                    const glm::ivec2 extent = may_merge(face) ? grow(slice, row, column) : glm::ivec2(1);
                    for (int taken = row; taken < row + extent.y; ++taken)
                        present_[slice][taken] &= ~(((1U << extent.x) - 1) << column);
                    emit(face, cell_at(slice, row, column), cell_at(slice, row + extent.y - 1, column + extent.x - 1));
                }
        }
    }

private:
    static constexpr int size = world::block_size;

    glm::ivec2 grow(int slice, int row, int column) const {
        const Face& face = faces_[slice][row][column];
        const auto matches = [&](int other_row, int other_column) {
            return (present_[slice][other_row] >> other_column & 1) && faces_[slice][other_row][other_column] == face;
        };
        // A face can be stretched only in a direction in which its light is constant.
        const auto& [top_left, top_right, bottom_right, bottom_left] = face.lights;
        glm::ivec2 extent(1);
        if (top_left == top_right && bottom_left == bottom_right)
            while (matches(row, column + extent.x))
                ++extent.x;
        if (top_left == bottom_left && top_right == bottom_right)
            for (; row + extent.y < size; ++extent.y)
                for (int other = column; other < column + extent.x; ++other)
                    if (!matches(row + extent.y, other))
                        return extent;
        return extent;
    }

    glm::ivec3 cell_at(int slice, int row, int column) const {
        glm::ivec3 cell;
        cell[normal_axis_] = slice;
        cell[down_axis_] = row;
        cell[across_axis_] = column;
        return cell;
    }

    world::Side side_ = world::up;
    int normal_axis_ = 0;
    int across_axis_ = 0;
    int down_axis_ = 0;
    std::array<std::array<std::uint32_t, size>, size> present_{};
    std::array<std::array<std::array<Face, size>, size>, size> faces_;
};

} // namespace welkin::mesh
