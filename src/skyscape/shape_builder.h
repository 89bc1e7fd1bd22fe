#pragma once

#include "skyscape/shapes.h"

#include <array>
#include <span>

namespace welkin::skyscape {

render::Coverage coverage_of(std::span<const media::Pixel> texels);
/// A part that shows all of an image, as a fill if that has one colour. With no image, it is white.
render::SkyPart part_for(const ImagePointer& image, int slot);

/// Adds quads to a shape, and joins those that are painted alike into one part.
class ShapeBuilder {
public:
    explicit ShapeBuilder(render::SkyShape::Kind kind) : shape_{.kind = kind} {}

    /// The corners go round the quad. Quads of one slot keep their order.
    void add(const render::SkyPart& paint, const std::array<render::SkyVertex, 4>& corners);
    render::SkyShape finish();

private:
    render::SkyShape shape_;
    std::vector<std::vector<std::uint32_t>> part_indices_;
};

} // namespace welkin::skyscape
