#include "render/terrain/quad_pool.h"

#include <algorithm>

namespace welkin::render {
namespace {

using mesh::Quad;
using mesh::Vertex;

constexpr std::array<int, 6> corners_of_triangles{0, 1, 2, 2, 3, 0};
constexpr GLsizei indices_per_quad = corners_of_triangles.size();
constexpr std::uint32_t first_capacity = 1 << 16;

} // namespace

void QuadRuns::add(std::uint32_t first, std::uint32_t count) {
    if (count == 0)
        return;
    if (!empty()) {
        const std::uint32_t last_count = index_counts_.back() / indices_per_quad;
        if (first_vertices_.back() / 4 + last_count == first && last_count + count <= longest) {
            index_counts_.back() += count * indices_per_quad;
            return;
        }
    }
    for (std::uint32_t done = 0; done < count; done += longest) {
        first_vertices_.push_back(4 * (first + done));
        index_counts_.push_back(std::min(count - done, longest) * indices_per_quad);
    }
}

void QuadRuns::clear() {
    index_counts_.clear();
    first_vertices_.clear();
}

QuadPool::QuadPool() {
    std::vector<std::uint16_t> indices;
    for (std::uint32_t quad = 0; quad < QuadRuns::longest; ++quad)
        for (const int corner : corners_of_triangles)
            indices.push_back(4 * quad + corner);
    glBindBuffer(GL_COPY_WRITE_BUFFER, run_indices_);
    glBufferData(GL_COPY_WRITE_BUFFER, std::span(indices).size_bytes(), indices.data(), GL_STATIC_DRAW);
}

void QuadPool::grow(std::uint32_t at_least) {
    const std::uint32_t added = std::max({at_least, capacity_ / 2, first_capacity});
    gl::Buffer larger;
    glBindBuffer(GL_ARRAY_BUFFER, larger);
    glBufferData(GL_ARRAY_BUFFER, sizeof(Quad) * (capacity_ + added), nullptr, GL_DYNAMIC_DRAW);
    if (capacity_ > 0) {
        glBindBuffer(GL_COPY_READ_BUFFER, vertices_);
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, 0, 0, sizeof(Quad) * capacity_);
    }
    vertices_ = std::move(larger);
    space_.give(capacity_, added);
    capacity_ += added;

    glBindVertexArray(layout_);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribIPointer(0, 3, GL_UNSIGNED_INT, sizeof(Vertex), gl::buffer_offset(offsetof(Vertex, x_red)));
    glVertexAttribIPointer(1, 2, GL_UNSIGNED_INT, sizeof(Vertex), gl::buffer_offset(offsetof(Vertex, uv)));
}

std::uint32_t QuadPool::add(std::span<const Quad> quads) {
    std::optional<std::uint32_t> first;
    while (!(first = space_.take(quads.size())))
        grow(quads.size());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferSubData(GL_ARRAY_BUFFER, sizeof(Quad) * *first, quads.size_bytes(), quads.data());
    return *first;
}

void QuadPool::draw(const QuadRuns& runs) {
    no_offsets_.resize(std::max(no_offsets_.size(), runs.index_counts_.size()));
    glBindVertexArray(layout_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, run_indices_);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, runs.index_counts_.data(), GL_UNSIGNED_SHORT, no_offsets_.data(),
                                  runs.index_counts_.size(), runs.first_vertices_.data());
}

void QuadPool::set_list(std::span<const std::uint32_t> quads) {
    scratch_.clear();
    for (const std::uint32_t quad : quads)
        for (const int corner : corners_of_triangles)
            scratch_.push_back(4 * quad + corner);
    glBindBuffer(GL_COPY_WRITE_BUFFER, list_indices_);
    glBufferData(GL_COPY_WRITE_BUFFER, std::span(scratch_).size_bytes(), scratch_.data(), GL_STREAM_DRAW);
}

void QuadPool::draw_listed(std::size_t first, std::size_t count) const {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, list_indices_);
    glDrawElements(GL_TRIANGLES, count * indices_per_quad, GL_UNSIGNED_INT,
                   gl::buffer_offset(first * indices_per_quad * sizeof(std::uint32_t)));
}

} // namespace welkin::render
