#include "entities/batcher.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace welkin::entities {
namespace {

constexpr std::uint32_t unused = ~0U;

Material material_of(const Figure& figure, const Look::Part& part) {
    return {part.is_overlay, part.pass, figure.fogged, part.texture};
}

inline glm::vec3 turned(const glm::mat4x3& matrix, glm::vec3 vector) {
    return matrix[0] * vector.x + matrix[1] * vector.y + matrix[2] * vector.z;
}

} // namespace

glm::mat4x3 Batcher::blended_matrix(const media::ModelVertex& vertex) const {
    glm::mat4x3 sum = matrices_[vertex.joints[0]] * vertex.weights[0];
    for (int index = 1; index < 4; ++index)
        sum += matrices_[vertex.joints[index]] * vertex.weights[index];
    return sum;
}

/// Most vertices follow one joint alone.
template <typename Use>
auto Batcher::with_matrix(const media::ModelVertex& vertex, Use use) const {
    if (!skinned_)
        return use(matrices_[0]);
    return vertex.weights[0] == 1 ? use(matrices_[vertex.joints[0]]) : use(blended_matrix(vertex));
}

void Batcher::place(const media::Surface& surface) {
    positions_.resize(surface.vertices.size());
    glm::vec3* position = positions_.data();
    for (const media::ModelVertex& vertex : surface.vertices)
        *position++ =
            with_matrix(vertex, [&](const glm::mat4x3& matrix) { return turned(matrix, vertex.position) + matrix[3]; });
}

void Batcher::keep_facing(const Figure& figure, const Look::Part& part, std::vector<std::uint32_t>& kept) {
    const std::vector<media::ModelVertex>& source = figure.look->model->surfaces[part.surface].vertices;
    numbers_.assign(source.size(), unused);
    for (std::size_t index = 0; index + 2 < part.indices.size(); index += 3) {
        const std::span corners = std::span(part.indices).subspan(index).first<3>();
        const glm::vec3 a = positions_[corners[0]];
        const float away = glm::dot(glm::cross(positions_[corners[1]] - a, positions_[corners[2]] - a), a);
        // Both tests fail for what has overflowed.
        if (!(away < 0 || (figure.two_sided && away > 0)))
            continue;
        for (const std::uint32_t corner : corners) {
            if (numbers_[corner] == unused) {
                const media::ModelVertex& vertex = source[corner];
                const auto turn = [&](const glm::mat4x3& matrix) { return turned(matrix, vertex.normal); };
                numbers_[corner] = vertices_.size();
                vertices_.push_back({positions_[corner], vertex.uv * figure.uv_scale + figure.uv_offset,
                                     figure.shaded ? with_matrix(vertex, turn) : glm::vec3(0), part.tint,
                                     figure.light});
            }
            kept.push_back(numbers_[corner]);
        }
    }
}

void Batcher::sort_translucent(const Figure& figure) {
    std::ranges::stable_sort(triangles_, std::greater(), &Triangle::distance);
    const Look::Part* last_part = nullptr;
    for (const Triangle& triangle : triangles_) {
        if (std::exchange(last_part, triangle.part) != triangle.part)
            translucent_runs_.push_back(
                {material_of(figure, *triangle.part), static_cast<std::uint32_t>(indices_.size()), 0});
        translucent_runs_.back().count += 3;
        indices_.insert(indices_.end(), triangle.corners.begin(), triangle.corners.end());
    }
    triangles_.clear();
}

void Batcher::add(const Figure& figure) {
    const glm::mat4x3 placement(figure.axes[0], figure.axes[1], figure.axes[2], figure.from_eye);
    skinned_ = !figure.skin.empty();
    matrices_.assign(std::max<std::size_t>(figure.skin.size(), 1), placement);
    for (std::size_t joint = 0; joint < figure.skin.size(); ++joint)
        matrices_[joint] = placement * figure.skin[joint];

    std::optional<std::size_t> placed;
    for (const Look::Part& part : figure.look->parts) {
        if (std::exchange(placed, part.surface) != part.surface)
            place(figure.look->model->surfaces[part.surface]);
        if (part.pass != mesh::Pass::translucent) {
            keep_facing(figure, part, solid_[material_of(figure, part)]);
            continue;
        }
        facing_.clear();
        keep_facing(figure, part, facing_);
        for (std::size_t index = 0; index < facing_.size(); index += 3) {
            const std::array corners{facing_[index], facing_[index + 1], facing_[index + 2]};
            const glm::vec3 sum =
                vertices_[corners[0]].from_eye + vertices_[corners[1]].from_eye + vertices_[corners[2]].from_eye;
            triangles_.push_back({corners, &part, glm::dot(sum, sum)});
        }
    }
    sort_translucent(figure);
}

void Batcher::build(std::span<const Figure> figures) {
    vertices_.clear();
    indices_.clear();
    solid_runs_.clear();
    translucent_runs_.clear();
    translucent_ends_.assign(1, 0);
    for (const Figure& figure : figures) {
        if (vertices_.size() < max_vertices)
            add(figure);
        translucent_ends_.push_back(translucent_runs_.size());
    }
    // The lists that are still in use keep their memory for the next frame.
    std::erase_if(solid_, [](const auto& entry) { return entry.second.empty(); });
    for (auto& [material, list] : solid_) {
        solid_runs_.push_back(
            {material, static_cast<std::uint32_t>(indices_.size()), static_cast<std::uint32_t>(list.size())});
        indices_.insert(indices_.end(), list.begin(), list.end());
        list.clear();
    }
}

std::span<const Run> Batcher::translucent_runs(std::size_t figure) const {
    return std::span(translucent_runs_).first(translucent_ends_[figure + 1]).subspan(translucent_ends_[figure]);
}

} // namespace welkin::entities
