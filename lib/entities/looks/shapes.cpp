#include "entities/looks/shapes.h"

#include "media/model_bounds.h"
#include "mesh/faces.h"

#include <algorithm>

namespace welkin::entities {
namespace {

constexpr std::array<glm::vec2, 4> whole_texture{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

bool is_solid(const media::Image& image, glm::ivec2 at) {
    return at.x >= 0 && at.y >= 0 && at.x < image.size.x && at.y < image.size.y && image.at(at.x, at.y).a >= 128;
}

/// For each column or row, the first and last texel in it that lies open towards `step`.
std::vector<glm::ivec2> open_spans(const Texture& texture, glm::ivec2 step) {
    const int across = step.x != 0 ? 0 : 1;
    const glm::ivec2 size = texture.frames[0].size;
    std::vector<glm::ivec2> spans(size[across], {size[1 - across], -1});
    for (const media::Image& frame : texture.frames)
        for (glm::ivec2 at(0); at.y < size.y; ++at.y)
            for (at.x = 0; at.x < size.x; ++at.x)
                if (is_solid(frame, at) && !is_solid(frame, at + step)) {
                    glm::ivec2& span = spans[at[across]];
                    span = {std::min(span.x, at[1 - across]), std::max(span.y, at[1 - across])};
                }
    return spans;
}

/// One side of the part of the slab that lies between two corners of the texture.
void add_slab_side(media::Surface& surface, glm::vec3 size, world::Side side, glm::vec2 first, glm::vec2 last) {
    const std::array corners =
        mesh::face_of({first.x - 0.5F, 0.5F - last.y, -0.5F}, {last.x - 0.5F, 0.5F - first.y, 0.5F}, side);
    const glm::ivec3 step = world::side_steps[side];
    std::array<glm::vec3, 4> positions{};
    std::array<glm::vec2, 4> uvs{};
    for (int index = 0; index < 4; ++index) {
        positions[index] = corners[index] * size;
        // A wall shows the middle of the texels that it bounds.
        uvs[index] = glm::mix(glm::vec2(corners[index].x + 0.5F, 0.5F - corners[index].y), (first + last) / 2.0F,
                              glm::bvec2(step.x != 0, step.y != 0));
    }
    add_quad(surface, positions, uvs);
}

} // namespace

void add_quad(media::Surface& surface, const std::array<glm::vec3, 4>& corners, const std::array<glm::vec2, 4>& uvs,
              bool shaded) {
    const glm::vec3 across = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
    const glm::vec3 normal = shaded && glm::length(across) > 0 ? glm::normalize(across) : glm::vec3(0);
    const auto first = static_cast<std::uint32_t>(surface.vertices.size());
    for (int index = 0; index < 4; ++index)
        surface.vertices.push_back({corners[index], normal, uvs[index]});
    for (const std::uint32_t index : {0, 1, 2, 2, 3, 0})
        surface.indices.push_back(first + index);
}

media::Model box_sides(glm::vec3 size, std::span<const world::Side> sides) {
    media::Model model;
    for (const world::Side side : sides) {
        model.surfaces.push_back({.texture_slot = static_cast<int>(model.surfaces.size())});
        add_quad(model.surfaces.back(), mesh::face_of(-size / 2.0F, size / 2.0F, side), whole_texture);
    }
    return model;
}

media::Surface extruded(const Texture& texture, glm::vec3 size) {
    media::Surface surface;
    const glm::vec2 texels(texture.frames[0].size);
    for (const world::Side side : world::sides) {
        const glm::ivec3 step = world::side_steps[side];
        if (step.z != 0) {
            add_slab_side(surface, size, side, {0, 0}, {1, 1});
            continue;
        }
        // One cut-out wall for each column or row, so that no image makes more quads than twice its sides.
        const std::vector<glm::ivec2> spans = open_spans(texture, {step.x, -step.y});
        const auto uv = [&](int line, int along) {
            return (step.x != 0 ? glm::vec2(line, along) : glm::vec2(along, line)) / texels;
        };
        for (int line = 0; line < std::ssize(spans); ++line)
            if (spans[line].y >= 0)
                add_slab_side(surface, size, side, uv(line, spans[line].x), uv(line + 1, spans[line].y + 1));
    }
    return surface;
}

std::shared_ptr<const media::Model> finished(media::Model model) {
    if (!model.surfaces.empty())
        media::fit_bounding_sphere(model);
    return std::make_shared<const media::Model>(std::move(model));
}

} // namespace welkin::entities
