#pragma once

#include "mesh/block_mesh.h"

#include <optional>
#include <span>

namespace welkin::mesh {

/// Keeps one block's translucent quads in order from back to front.
///
/// On a grid, what can hide a cell is always fewer steps from the eye along the axes, so cells go by that count.
/// Within a cell, of the quads that face the eye, those further out along their own normal are in front; the mesher
/// stores them that way. So the order changes only when the eye enters another cell, and not even then while it
/// stays beyond the same side of the block. The same count of steps orders whole blocks.
class TranslucencyOrder {
public:
    TranslucencyOrder() = default;
    explicit TranslucencyOrder(std::vector<TranslucentQuad> quads) : quads_(std::move(quads)) {}

    /// `eye` is the eye's node, relative to the block's first. Gives whether it had to sort.
    bool update(glm::ivec3 eye);

    std::span<const std::uint32_t> back_to_front() const { return order_; }
    std::span<const TranslucentQuad> quads() const { return quads_; }

private:
    std::vector<TranslucentQuad> quads_;
    std::vector<std::uint32_t> order_;
    std::optional<glm::ivec3> sorted_for_;
};

} // namespace welkin::mesh
