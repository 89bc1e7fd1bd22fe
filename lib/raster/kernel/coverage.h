#pragma once

#include "raster/kernel/lanes.h"
#include "raster/strip.h"

#include <algorithm>

namespace welkin::raster {

constexpr Floats x_in_stamp{0, 1, 2, 3, 0, 1, 2, 3};
constexpr Floats y_in_stamp{0, 0, 0, 0, 1, 1, 1, 1};
/// In pixels. Each facet grows by this much, which outweighs all rounding, so no crack opens between two.
constexpr float slack = 1.0F / 128;
/// What is nearer than this can't be projected, and may be anywhere on the screen.
constexpr float least_depth = 0.01F;

inline Triple operator*(const glm::mat3& matrix, const Triple& point) {
    return all(matrix[0]) * point.x + all(matrix[1]) * point.y + all(matrix[2]) * point.z;
}

/// A value that is linear on the screen.
struct Plane {
    float per_x, per_y, base;

    Floats at(Floats x, Floats y) const { return per_x * x + (per_y * y + base); }
};

/// A stamp in which a facet is in front.
struct Hit {
    Floats nearness; ///< 0 in the pixels where it isn't.
    Stamp* stamp;
    float x, y; ///< In the terms of the facet's planes.
};

/// How far each pixel of a hit is along the facet's two edges, from 0 to 1.
struct Along {
    Floats first, second;
};

struct Facet {
    Plane first, second; ///< Along's members, times the nearness.
    bool is_triangle;
    int lane;

    Along along(const Hit& hit) const {
        const Floats x = x_in_stamp + hit.x;
        const Floats y = y_in_stamp + hit.y;
        const Floats depth = 1 / hit.nearness;
        return {clamp(first.at(x, y) * depth, 0, 1), clamp(second.at(x, y) * depth, 0, 1)};
    }
};

/// Finds the pixels of eight facets. It works in homogeneous coordinates, where the inverse of the matrix of a corner
/// and its two edges gives both a pixel's nearness and its place on the facet, and nothing needs clipping.
class Coverage {
public:
    static constexpr int hits_at_once = 32;
    /// A row may start just before there are that many.
    static constexpr int max_hits = hits_at_once + Strip::stamps_across;

    Coverage(const Strip& strip, bool front_only)
        : strip_(strip), first_x_(static_cast<float>(strip.left)),
          last_x_(static_cast<float>(std::min(strip.left + Strip::width, strip.scene->viewport.x) - 1)),
          last_y_(static_cast<float>(strip.scene->viewport.y - 1)), front_only_(front_only) {}

    /// `corner` is relative to the eye. Calls `shade(facet, hits)` for each of the `wanted` that shows, and gives how
    /// many do.
    template <typename Shade>
    std::size_t draw(const Triple& corner, const Triple& first_edge, const Triple& second_edge, unsigned triangles,
                     Ints wanted, const Shade& shade) {
        Triple origin = strip_.pixel_from_relative * corner;
        Triple first = strip_.pixel_from_relative * first_edge;
        Triple second = strip_.pixel_from_relative * second_edge;
        const Ints is_triangle = (Ints{1, 2, 4, 8, 16, 32, 64, 128} & static_cast<int>(triangles)) != 0;
        const Floats across = is_triangle ? all(0) : all(1);
        wanted &= find_bounds({origin, origin + first, origin + second, origin + first + second * across});
        if (bits(wanted) == 0)
            return 0;

        // Measuring from the first stamp keeps small facets precise.
        for (Triple* vector : {&origin, &first, &second}) {
            vector->x -= as_floats(left_) * vector->z;
            vector->y -= as_floats(top_) * vector->z;
        }
        const Triple normal = cross(first, second);
        const Floats volume = dot(origin, normal);
        wanted &= (front_only_ ? volume : abs(volume)) > 0;
        const Floats scale = 1 / volume;
        nearness_ = normal * scale;
        first_ = cross(second, origin) * scale;
        second_ = cross(origin, first) * scale;
        edges_ = {first_, second_, nearness_ - first_ - second_ * (1 - across), nearness_ - second_};
        for (Triple& edge : edges_)
            edge.z += slack * (abs(edge.x) + abs(edge.y));

        std::size_t shown = 0;
        for (unsigned left = bits(wanted); left != 0; left &= left - 1) {
            const int lane = __builtin_ctz(left);
            shown += scan({plane(first_, lane), plane(second_, lane), (triangles >> lane & 1) != 0, lane}, shade);
        }
        return shown;
    }

private:
    /// In stamps. In a wider facet it pays to find where each row starts and ends.
    static constexpr int narrow = 4;

    static Plane plane(const Triple& planes, int lane) { return {planes.x[lane], planes.y[lane], planes.z[lane]}; }

    /// Tells which have a pixel within their bounds.
    Ints find_bounds(const std::array<Triple, 4>& corners) {
        Floats low_x = all(1e30F), high_x = all(-1e30F), low_y = low_x, high_y = high_x, depth = low_x;
        for (const Triple& corner : corners) {
            const Floats scale = 1 / corner.z;
            low_x = min(low_x, corner.x * scale);
            high_x = max(high_x, corner.x * scale);
            low_y = min(low_y, corner.y * scale);
            high_y = max(high_y, corner.y * scale);
            depth = min(depth, corner.z);
        }
        const Ints passes_eye = depth < least_depth;
        low_x = passes_eye ? all(first_x_) : clamp(-floor(slack - low_x), first_x_, last_x_ + 1);
        high_x = passes_eye ? all(last_x_) : clamp(floor(high_x + slack), first_x_ - 1, last_x_);
        low_y = passes_eye ? all(0) : clamp(-floor(slack - low_y), 0, last_y_ + 1);
        high_y = passes_eye ? all(last_y_) : clamp(floor(high_y + slack), -1, last_y_);
        left_ = truncated(low_x) & -Stamp::width;
        top_ = truncated(low_y) & -Stamp::height;
        last_column_ = (truncated(high_x) - left_) >> 2;
        last_row_ = (truncated(high_y) - top_) >> 1;
        const Ints has_pixels = (low_x <= high_x) & (low_y <= high_y);
        return bits(passes_eye) == 0 ? has_pixels : has_pixels & ~is_outside(corners);
    }

    Ints is_outside(const std::array<Triple, 4>& corners) const {
        Ints left = ~Ints{}, right = left, above = left, below = left, behind = left;
        for (const auto& [x, y, depth] : corners) {
            left &= x < (first_x_ - 1) * depth;
            right &= x > (last_x_ + 1) * depth;
            above &= y < -depth;
            below &= y > (last_y_ + 1) * depth;
            behind &= depth <= 0;
        }
        return left | right | above | below | behind;
    }

    /// The columns of stamps between a facet's edges, row by row.
    class Spans {
    public:
        Spans(const std::array<Plane, 4>& edges, int last_column) : last_column_(static_cast<float>(last_column)) {
            const auto each = [&](float Plane::*member) {
                return Four{edges[0].*member, edges[1].*member, edges[2].*member, edges[3].*member};
            };
            const Four per_x = each(&Plane::per_x);
            const Four per_y = each(&Plane::per_y);
            // A level edge is tilted a little, so that every edge limits its rows from one side.
            const Four tilt = 1e-7F * max(per_y, -per_y) + 1e-30F;
            const Four scale = -1 / (Stamp::width * (max(per_x, -per_x) > tilt ? per_x : tilt));
            const Four limit = (each(&Plane::base) + max(per_y, Four{})) * scale;
            starts_ = scale < 0 ? limit : Four{} - 1e30F;
            ends_ = scale < 0 ? Four{} + 1e30F : limit;
            slopes_ = per_y * scale;
        }

        glm::ivec2 at(float y) const {
            const Four starts = starts_ + slopes_ * y;
            const Four ends = ends_ + slopes_ * y;
            const float start = std::max(std::max(starts[0], starts[1]), std::max(starts[2], starts[3]));
            const float end = std::min(std::min(ends[0], ends[1]), std::min(ends[2], ends[3]));
            return {static_cast<int>(std::min(std::max(0.0F, start), last_column_ + 1)),
                    static_cast<int>(std::max(0.0F, std::min(end + 0.01F, last_column_) + 1)) - 1};
        }

    private:
        using Four = float __attribute__((vector_size(16)));
        Four starts_, ends_, slopes_;
        float last_column_;
    };

    /// Gathers hits without branching on them, which could not be predicted, and then has them shaded together.
    template <typename Shade>
    bool scan(const Facet& facet, const Shade& shade) {
        const int lane = facet.lane;
        const std::array edges{plane(edges_[0], lane), plane(edges_[1], lane), plane(edges_[2], lane),
                               plane(edges_[3], lane)};
        const Plane nearness = plane(nearness_, lane);
        Stamp* stamps = strip_.stamps + top_[lane] / Stamp::height * Strip::stamps_across +
                        (left_[lane] - strip_.left) / Stamp::width;
        const int last_column = last_column_[lane];
        const int last_row = last_row_[lane];
        Hit* next = hits_.data();
        const auto test = [&](int column, int row) {
            Stamp* stamp = stamps + row * Strip::stamps_across + column;
            const auto left = static_cast<float>(column * Stamp::width);
            const auto top = static_cast<float>(row * Stamp::height);
            const Floats x = x_in_stamp + left;
            const Floats y = y_in_stamp + top;
            const Floats near = nearness.at(x, y);
            const Ints outside =
                Ints(edges[0].at(x, y)) | Ints(edges[1].at(x, y)) | Ints(edges[2].at(x, y)) | Ints(edges[3].at(x, y));
            const Ints in_front = (near >= widened(stamp->nearness)) & ~(outside >> 31);
            *next = {Floats(Ints(near) & in_front), stamp, left, top};
            next += bits(in_front) != 0;
        };

        bool shown = false;
        std::optional<Spans> spans;
        if (last_column >= narrow)
            spans.emplace(edges, last_column);
        for (int row = 0; row <= last_row;) {
            if (spans) {
                for (; row <= last_row && next < &hits_[hits_at_once]; ++row)
                    for (glm::ivec2 span = spans->at(static_cast<float>(row * Stamp::height)); span.x <= span.y;
                         ++span.x)
                        test(span.x, row);
            } else {
                const int end = std::min(last_row + 1, row + hits_at_once / narrow);
                for (int column = 0; row < end;) {
                    test(column, row);
                    row += column == last_column;
                    column = column == last_column ? 0 : column + 1;
                }
            }
            if (next != hits_.data()) {
                shade(facet, std::span<const Hit>(hits_.data(), next));
                next = hits_.data();
                shown = true;
            }
        }
        return shown;
    }

    const Strip& strip_;
    float first_x_, last_x_, last_y_;
    bool front_only_;

    Ints left_, top_, last_column_, last_row_;
    Triple nearness_, first_, second_;
    std::array<Triple, 4> edges_;
    std::array<Hit, max_hits + 1> hits_;
};

} // namespace welkin::raster
