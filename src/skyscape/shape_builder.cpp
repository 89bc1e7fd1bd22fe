#include "skyscape/shape_builder.h"

#include <algorithm>

namespace welkin::skyscape {

using render::Coverage;

Coverage coverage_of(std::span<const media::Pixel> texels) {
    const auto all_have = [&](int alpha) {
        return std::ranges::all_of(texels, [&](media::Pixel texel) { return texel.a == alpha; });
    };
    return all_have(255) ? Coverage::solid : all_have(0) ? Coverage::blank : Coverage::partial;
}

render::SkyPart part_for(const ImagePointer& image, int slot) {
    if (!image)
        return {.fill = media::Pixel(255), .coverage = Coverage::solid, .slot = slot};
    render::SkyPart part{.coverage = coverage_of(image->pixels), .slot = slot};
    if (std::ranges::adjacent_find(image->pixels, std::not_equal_to()) == image->pixels.end())
        part.fill = image->pixels.front();
    else
        part.texture = image;
    return part;
}

void ShapeBuilder::add(const render::SkyPart& paint, const std::array<render::SkyVertex, 4>& corners) {
    const auto found = std::ranges::find_if(shape_.parts, [&](const render::SkyPart& part) {
        return part.slot == paint.slot && part.texture == paint.texture && part.fill == paint.fill &&
               part.coverage == paint.coverage;
    });
    const auto part = static_cast<std::size_t>(found - shape_.parts.begin());
    if (part == shape_.parts.size()) {
        shape_.parts.push_back(paint);
        part_indices_.emplace_back();
    }
    const auto first = static_cast<std::uint32_t>(shape_.vertices.size());
    shape_.vertices.insert(shape_.vertices.end(), corners.begin(), corners.end());
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
        part_indices_[part].push_back(first + corner);
}

render::SkyShape ShapeBuilder::finish() {
    for (std::size_t part = 0; part < shape_.parts.size(); ++part) {
        shape_.parts[part].first_index = static_cast<int>(shape_.indices.size());
        shape_.parts[part].index_count = static_cast<int>(part_indices_[part].size());
        shape_.indices.insert(shape_.indices.end(), part_indices_[part].begin(), part_indices_[part].end());
    }
    return std::move(shape_);
}

} // namespace welkin::skyscape
