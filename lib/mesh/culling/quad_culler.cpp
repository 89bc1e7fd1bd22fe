#include "mesh/culling/quad_culler.h"

#include "mesh/culling/horizon.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace welkin::mesh {
namespace {

/// In pixels. It outweighs both our rounding and the driver's.
constexpr float slack = 1.0F / 64;
constexpr float far_away = 1e18F;
/// The centre of a block, from its first node.
constexpr float half_block = (world::block_size - 1) / 2.0F;

template <typename Lanes>
Lanes next_lanes(Lanes lanes) {
    return __builtin_shufflevector(lanes, lanes, 1, 2, 3, 0);
}

template <typename Lanes>
float least(Lanes lanes) {
    const Lanes across = __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1);
    const Lanes pairs = lanes < across ? lanes : across;
    return std::min(pairs[0], pairs[1]);
}

template <typename Lanes>
float greatest(Lanes lanes) {
    return -least(-lanes);
}

/// The pixels from `low` to `high` on an axis of pixels 0 to `last`. The first is past the second if there are none.
glm::ivec2 pixels_between(float low, float high, float last) {
    // Truncating a positive number rounds down, and is quicker than floor.
    const int first = static_cast<int>(std::min(std::max(0.0F, low + (1 - slack)), last + 1));
    return {first, static_cast<int>(std::max(0.0F, std::min(high + slack, last) + 1)) - 1};
}

Outline outline_of(const Quad& quad, glm::ivec3 block, bool opaque) {
    Outline outline{};
    std::array<glm::vec3, 4> corners{};
    for (int index = 0; index < 4; ++index) {
        corners[index] = quad[index].position_from(block * world::block_size) - half_block;
        const glm::vec3 reach = glm::abs(corners[index]);
        if (std::max({reach.x, reach.y, reach.z}) > half_block + 0.501F || quad[index].wave() != Wave::none)
            return {.kind = Outline::Kind::loose};
        outline.x[index] = static_cast<std::int16_t>(corners[index].x * Vertex::steps_per_node);
        outline.y[index] = static_cast<std::int16_t>(corners[index].y * Vertex::steps_per_node);
        outline.z[index] = static_cast<std::int16_t>(corners[index].z * Vertex::steps_per_node);
    }
    const bool parallelogram = corners[0] + corners[2] == corners[1] + corners[3];
    outline.kind = !parallelogram ? Outline::Kind::uneven : opaque ? Outline::Kind::wall : Outline::Kind::flat;
    return outline;
}

} // namespace

std::vector<Outline> outlines_of(const BlockMesh& mesh, glm::ivec3 block) {
    std::vector<Outline> outlines;
    outlines.reserve(mesh.quads.size());
    const auto add_until = [&](std::size_t end, bool opaque) {
        while (outlines.size() < end)
            outlines.push_back(outline_of(mesh.quads[outlines.size()], block, opaque));
    };
    for (const Batch& batch : mesh.batches)
        add_until(batch.starts.back(), batch.pass == Pass::opaque);
    add_until(mesh.quads.size(), false);
    return outlines;
}

void QuadCuller::begin_frame(const glm::mat4& clip_from_relative, glm::ivec2 viewport, float horizon) {
    // Scaled and shifted so that pixel centres are at whole numbers.
    const glm::mat4 rows = glm::transpose(clip_from_relative);
    const glm::vec2 half = glm::vec2(viewport) / 2.0F;
    pixel_from_relative_ = glm::transpose(
        glm::mat3(rows[0] * half.x + rows[3] * (half.x - 0.5F), rows[1] * half.y + rows[3] * (half.y - 0.5F), rows[3]));
    last_pixel_ = viewport - 1;
    horizon_ = horizon;
    cover_.clear(viewport);
    new_walls_.clear();
}

QuadCuller::Corners QuadCuller::project(Lanes x, Lanes y, Lanes z) const {
    const glm::mat3& m = pixel_from_relative_;
    return {m[0].x * x + m[1].x * y + m[2].x * z, m[0].y * x + m[1].y * y + m[2].y * z,
            m[0].z * x + m[1].z * y + m[2].z * z};
}

QuadCuller::Rectangle QuadCuller::bounds_of(const Corners& corners) const {
    // What reaches behind the eye may be anywhere on the screen.
    if (least(corners.w) < 0.01F) {
        const glm::ivec2 last = greatest(corners.w) > 0 ? glm::ivec2(last_pixel_) : glm::ivec2(-1);
        return {0, last.x, 0, last.y};
    }
    const Lanes x = corners.x / corners.w;
    const Lanes y = corners.y / corners.w;
    const glm::ivec2 columns = pixels_between(least(x), greatest(x), last_pixel_.x);
    const glm::ivec2 rows = pixels_between(least(y), greatest(y), last_pixel_.y);
    return {columns.x, columns.y, rows.x, rows.y};
}

int QuadCuller::first_open_row(const Rectangle& rectangle) const {
    int row = rectangle.left > rectangle.right ? rectangle.top + 1 : rectangle.bottom;
    while (row <= rectangle.top && !cover_.has_gap(row, rectangle.left, rectangle.right))
        ++row;
    return row;
}

bool QuadCuller::may_show(glm::vec3 min, glm::vec3 max) const {
    const Lanes x{min.x, max.x, max.x, min.x};
    const Lanes z{min.z, min.z, max.z, max.z};
    const Corners floor = project(x, Lanes{} + min.y, z);
    const Corners roof = project(x, Lanes{} + max.y, z);
    if (std::min(least(floor.w), least(roof.w)) < 0.01F)
        return true;
    const Rectangle low = bounds_of(floor);
    const Rectangle high = bounds_of(roof);
    const Rectangle both{std::min(low.left, high.left), std::max(low.right, high.right),
                         std::min(low.bottom, high.bottom), std::max(low.top, high.top)};
    return first_open_row(both) <= both.top;
}

glm::ivec2 QuadCuller::Spans::in_row(int row) const {
    const Lanes shift = slope * static_cast<float>(row - bounds.bottom);
    return pixels_between(std::max(greatest(left + shift), static_cast<float>(bounds.left)), least(right + shift),
                          static_cast<float>(bounds.right));
}

[[gnu::flatten]] void QuadCuller::fill_new_walls() {
    for (const Spans& wall : new_walls_)
        for (int row = wall.bounds.bottom; row <= wall.bounds.top; ++row)
            if (const glm::ivec2 span = wall.in_row(row); span.x <= span.y)
                cover_.fill(row, span.x, span.y);
    new_walls_.clear();
}

void QuadCuller::begin_block(glm::vec3 first_node) {
    fill_new_walls();
    block_center_ = first_node + half_block;
}

int QuadCuller::filled_rows() {
    fill_new_walls();
    return first_open_row({0, static_cast<int>(last_pixel_.x), 0, static_cast<int>(last_pixel_.y)});
}

bool QuadCuller::shows(const Outline& quad) {
    if (quad.kind == Outline::Kind::loose)
        return true;
    const auto in_nodes = [](const std::array<std::int16_t, 4>& steps) {
        using Whole = int __attribute__((vector_size(16)));
        return __builtin_convertvector((Whole{steps[0], steps[1], steps[2], steps[3]}), Lanes) *
               (1.0F / Vertex::steps_per_node);
    };
    const Lanes east = in_nodes(quad.x) + block_center_.x;
    const Lanes up = in_nodes(quad.y) + block_center_.y;
    const Lanes north = in_nodes(quad.z) + block_center_.z;
    if (least(east * east + up * up + north * north) > squared_corner_limit(horizon_))
        return false;
    const Corners corners = project(east, up, north);
    Rectangle bounds = bounds_of(corners);
    bounds.bottom = first_open_row(bounds);
    if (bounds.bottom > bounds.top)
        return false;

    // Each edge and the eye span a plane, a x + b y + c = 0, that is positive inside. Unlike projected edges, these
    // need no clipping where the quad passes behind the eye.
    const auto& [x, y, w] = corners;
    const Lanes dx = next_lanes(x) - x;
    const Lanes dy = next_lanes(y) - y;
    const Lanes dw = next_lanes(w) - w;
    const Lanes a = w * dy - y * dw;
    const Lanes b = x * dw - w * dx;
    const Lanes c = y * dx - x * dy;
    const Lanes towards_eye =
        a * next_lanes(next_lanes(x)) + b * next_lanes(next_lanes(y)) + c * next_lanes(next_lanes(w));
    if (towards_eye[0] <= 0 && towards_eye[2] <= 0)
        return false;
    if (quad.kind == Outline::Kind::uneven)
        return true;

    // A level edge is tilted a little, so that every edge limits its rows from one side.
    const Lanes size_b = b < 0 ? -b : b;
    const Lanes size_a = a < 0 ? -a : a;
    const Lanes inverse = -1 / (size_a > 1e-6F * size_b ? a : 1e-6F * size_b + 1e-20F);
    const Lanes limit = (b * static_cast<float>(bounds.bottom) + c + slack * size_b) * inverse;
    const Spans spans{bounds, inverse < 0 ? limit : Lanes{} - far_away, inverse < 0 ? Lanes{} + far_away : limit,
                      b * inverse};
    for (int row = bounds.bottom; row <= bounds.top; ++row)
        if (const glm::ivec2 span = spans.in_row(row); span.x <= span.y && cover_.has_gap(row, span.x, span.y)) {
            if (quad.kind == Outline::Kind::wall)
                new_walls_.push_back(spans);
            return true;
        }
    return false;
}

[[gnu::flatten]] std::size_t QuadCuller::select(std::span<const Outline> quads, std::uint32_t first_number,
                                                std::vector<std::uint32_t>& shown) {
    const std::size_t before = shown.size();
    for (std::uint32_t index = 0; index < quads.size(); ++index)
        if (shows(quads[index]))
            shown.push_back(first_number + index);
    return shown.size() - before;
}

} // namespace welkin::mesh
