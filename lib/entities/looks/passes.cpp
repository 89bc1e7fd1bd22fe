#include "entities/looks/passes.h"

#include "mesh/tile_frames.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace welkin::entities {
namespace {

using mesh::Coverage;

/// For one surface. The triangles that are left go by the whole image.
constexpr std::int64_t max_texels_read = 1 << 24;
/// In texels. Exporters round coordinates that are meant to lie on a texel's edge.
constexpr float slack = 1.0F / 64;

Coverage coverage_within(const media::Image& image, glm::ivec2 first, glm::ivec2 last) {
    bool clear = false;
    bool solid = false;
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) {
            const int alpha = image.at(x, y).a;
            if (alpha != 0 && alpha != 255)
                return Coverage::partial;
            (alpha == 0 ? clear : solid) = true;
        }
    return !solid ? Coverage::empty : clear ? Coverage::holes : Coverage::solid;
}

} // namespace

std::optional<mesh::Pass> pass_for(Coverage coverage, bool blended) {
    if (coverage == Coverage::empty)
        return std::nullopt;
    if (coverage == Coverage::solid)
        return mesh::Pass::opaque;
    return blended && coverage == Coverage::partial ? mesh::Pass::translucent : mesh::Pass::cutout;
}

void add_by_pass(Look& look, std::size_t surface, const std::shared_ptr<const Texture>& texture, bool blended) {
    const auto& [slot, vertices, indices] = look.model->surfaces[surface];
    const media::Image& image = texture->frames[0];
    const glm::vec2 size(image.size);
    const Coverage overall = mesh::coverage_of(texture->frames);
    std::int64_t budget = overall == Coverage::solid || overall == Coverage::empty ? 0 : max_texels_read;

    std::array<std::vector<std::uint32_t>, 3> by_pass;
    for (std::size_t index = 0; index + 2 < indices.size(); index += 3) {
        const std::span triangle = std::span(indices).subspan(index, 3);
        const glm::vec2 a = vertices[triangle[0]].uv;
        const glm::vec2 b = vertices[triangle[1]].uv;
        const glm::vec2 c = vertices[triangle[2]].uv;
        const glm::vec2 low = glm::floor(glm::min(a, glm::min(b, c)) * size + slack);
        const glm::vec2 high = glm::floor(glm::max(a, glm::max(b, c)) * size - slack);
        const glm::vec2 first = glm::min(low, high);
        const glm::vec2 last = glm::max(low, high);
        Coverage coverage = overall;
        if (budget > 0 && first.x >= 0 && first.y >= 0 && glm::all(glm::lessThan(last, size))) {
            coverage = coverage_within(image, first, last);
            budget -= static_cast<std::int64_t>((last.x - first.x + 1) * (last.y - first.y + 1));
        }
        if (const std::optional<mesh::Pass> pass = pass_for(coverage, blended)) {
            std::vector<std::uint32_t>& kept = by_pass[static_cast<int>(*pass)];
            kept.insert(kept.end(), triangle.begin(), triangle.end());
        }
    }
    for (int pass = 0; pass < std::ssize(by_pass); ++pass)
        if (!by_pass[pass].empty())
            look.parts.push_back({surface, std::move(by_pass[pass]), texture, static_cast<mesh::Pass>(pass)});
}

} // namespace welkin::entities
