#pragma once

#include "mesh/vertex.h"
#include "render/gl/object.h"
#include "render/terrain/range_allocator.h"

#include <span>
#include <vector>

namespace welkin::render {

/// Runs of a QuadPool's quads, to be drawn in one call.
class QuadRuns {
public:
    /// Each run is drawn with the same 16-bit indices, which reach this far.
    static constexpr std::uint32_t longest = 0x10000 / 4;

    void add(std::uint32_t first, std::uint32_t count);
    void clear();
    bool empty() const { return index_counts_.empty(); }

private:
    friend class QuadPool;
    std::vector<GLsizei> index_counts_;
    std::vector<GLint> first_vertices_;
};

/// All the terrain's quads, in one buffer.
class QuadPool {
public:
    QuadPool();

    /// Gives the number of the first.
    std::uint32_t add(std::span<const mesh::Quad> quads);
    void remove(std::uint32_t first, std::uint32_t count) { space_.give(first, count); }

    void draw(const QuadRuns& runs);
    /// For drawing single quads in any order: list them, then draw parts of the list.
    void set_list(std::span<const std::uint32_t> quads);
    void draw_listed(std::size_t first, std::size_t count) const;

private:
    void grow(std::uint32_t at_least);

    RangeAllocator space_;
    std::uint32_t capacity_ = 0;
    gl::Buffer vertices_;
    gl::Buffer run_indices_;
    gl::Buffer list_indices_;
    gl::VertexArray layout_;
    std::vector<const void*> no_offsets_;
    std::vector<std::uint32_t> scratch_;
};

} // namespace welkin::render
