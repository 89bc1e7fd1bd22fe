#include "render/particles/particle_renderer.h"

#include "render/fog.h"
#include "render/gl/blend.h"

namespace welkin::render {
namespace {

using particles::Blend;
using particles::Sprite;

constexpr Fog no_fog{1e6F, 2e6F};

/// The shader tells adding from covering, so those are one state.
Blend state_for(Blend blend) {
    return blend == Blend::add ? Blend::alpha : blend;
}

void set_blending(Blend state) {
    glBlendEquation(state == Blend::subtract ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
    glBlendFunc(GL_ONE, state == Blend::screen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
}

} // namespace

ParticleRenderer::ParticleRenderer() {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_);
    const auto attribute = [](GLuint location, int count, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(Vertex), gl::buffer_offset(offset));
    };
    attribute(0, 3, GL_FLOAT, offsetof(Vertex, from_eye));
    attribute(1, 2, GL_FLOAT, offsetof(Vertex, uv));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    attribute(3, 1, GL_FLOAT, offsetof(Vertex, covers));
}

void ParticleRenderer::use(std::optional<gl::Program>& program, const std::vector<std::string_view>& defines) {
    if (!program)
        program.emplace("particles/particles", defines);
    program->use();
    program->set("u_clip_from_relative", frame_->camera.world_clip_from_relative());
    set_fog(*program, frame_->fog.value_or(no_fog), frame_->sky->lighting.fog);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
}

void ParticleRenderer::add(const Sprite& sprite) {
    const auto& [center, right, up, area, color, blend, page] = sprite;
    const float covers = blend == Blend::alpha || blend == Blend::clip ? 1 : 0;
    vertices_.insert(vertices_.end(), {{center - right + up, {area.x, area.y}, color, covers},
                                       {center + right + up, {area.z, area.y}, color, covers},
                                       {center + right - up, {area.z, area.w}, color, covers},
                                       {center - right - up, {area.x, area.w}, color, covers}});
}

void ParticleRenderer::flush(const particles::Page& page) {
    const std::size_t quads = vertices_.size() / 4;
    if (quads > indexed_quads_) {
        indexed_quads_ = 2 * quads;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * indexed_quads_; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(indices).size_bytes(), indices.data(), GL_STATIC_DRAW);
    }
    pages_.bind(page);
    glBufferData(GL_ARRAY_BUFFER, std::span(vertices_).size_bytes(), vertices_.data(), GL_STREAM_DRAW);
    // A negative size or scale mirrors a particle, and an upright one can be seen from behind.
    glDisable(GL_CULL_FACE);
    glDrawElements(GL_TRIANGLES, 6 * quads, GL_UNSIGNED_INT, nullptr);
    glEnable(GL_CULL_FACE);
    vertices_.clear();
}

void ParticleRenderer::draw_cutout(const Frame& frame) {
    frame_ = &frame;
    pages_.forget_dead_pages();
    if (!frame.particles || frame.particles->cutout.empty())
        return;
    use(cutout_, {"CUTOUT"});
    const particles::Page* page = frame.particles->cutout.front().page;
    for (const Sprite& sprite : frame.particles->cutout) {
        if (sprite.page != page)
            flush(*std::exchange(page, sprite.page));
        add(sprite);
    }
    flush(*page);
}

void ParticleRenderer::add_blended(TranslucentOrder& order) {
    if (frame_->particles)
        for (std::uint32_t number = 0; const Sprite& sprite : frame_->particles->blended)
            order.add(*this, number++, sprite.from_eye);
}

void ParticleRenderer::paint(std::span<const std::uint32_t> numbers) {
    use(blended_, {});
    const std::vector<Sprite>& sprites = frame_->particles->blended;
    const Sprite* leader = &sprites[numbers.front()];
    const auto finish_run = [&] {
        set_blending(state_for(leader->blend));
        flush(*leader->page);
    };
    for (const std::uint32_t number : numbers) {
        const Sprite& sprite = sprites[number];
        if (sprite.page != leader->page || state_for(sprite.blend) != state_for(leader->blend)) {
            finish_run();
            leader = &sprite;
        }
        add(sprite);
    }
    finish_run();
    glBlendEquation(GL_FUNC_ADD);
    gl::blend_by_alpha();
}

} // namespace welkin::render
