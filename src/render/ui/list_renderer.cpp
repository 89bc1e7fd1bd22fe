#include "render/ui/list_renderer.h"

#include "render/gl/program.h"
#include "render/ui/picture_textures.h"

#include <cmath>

namespace welkin::render {
namespace {

/// On software GL, a fill of this many pixels repays the change to a shader with no texture.
constexpr float large_area = 128 * 128;

struct Vertex {
    glm::vec2 position;
    glm::vec2 uv;
    paint::Color color;
};

struct State {
    GLuint texture = 0; ///< Zero for plain colour.
    paint::Filter filter{};
    bool is_opaque = false;
    bool operator==(const State&) const = default;
};

struct Batch {
    State state;
    std::size_t quads = 0;
};

bool is_large(const paint::List::Quad& quad) {
    const glm::vec2 diagonal = quad.corners[2].position - quad.corners[0].position;
    return std::abs(diagonal.x * diagonal.y) >= large_area;
}

bool is_opaque(const paint::List::Quad& quad) {
    return std::ranges::all_of(quad.corners, [](const paint::Vertex& corner) { return corner.color.a == 255; });
}

} // namespace

class ListRenderer::Pass {
public:
    Pass() {
        glBindVertexArray(vertex_array_);
        glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_);
        glVertexAttribPointer(0, 2, GL_FLOAT, false, sizeof(Vertex), gl::buffer_offset(offsetof(Vertex, position)));
        glVertexAttribPointer(1, 2, GL_FLOAT, false, sizeof(Vertex), gl::buffer_offset(offsetof(Vertex, uv)));
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, sizeof(Vertex), gl::buffer_offset(offsetof(Vertex, color)));
        for (const GLuint attribute : {0, 1, 2})
            glEnableVertexAttribArray(attribute);
        for (const paint::Filter filter : {paint::Filter::nearest, paint::Filter::smooth}) {
            for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
                glSamplerParameteri(sampler(filter), name, filter == paint::Filter::smooth ? GL_LINEAR : GL_NEAREST);
            for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
                glSamplerParameteri(sampler(filter), name, GL_CLAMP_TO_EDGE);
        }
    }

    // All uploads come before the first draw, as software GL would wait for that draw to finish.
    std::size_t draw(const paint::List& list, glm::ivec2 viewport) {
        gather(list);
        upload();
        draw_batches(viewport);
        return batches_.size();
    }

    void free_unused() { textures_.begin_frame(); }

private:
    GLuint sampler(paint::Filter filter) const { return samplers_[static_cast<int>(filter)]; }

    void gather(const paint::List& list) {
        places_.clear();
        for (const paint::Picture& picture : list.pictures())
            places_.push_back(textures_.place(picture));
        batches_.clear();
        vertices_.resize(4 * list.quads().size());
        Vertex* vertex = vertices_.data();
        const PictureTextures::Place white = textures_.white();
        for (const paint::List::Quad& quad : list.quads()) {
            const PictureTextures::Place& place = quad.picture < 0 ? white : places_[quad.picture];
            const bool is_plain = quad.picture < 0 && is_large(quad);
            const State state = is_plain ? State{.is_opaque = is_opaque(quad)} : State{place.texture, quad.filter};
            if (batches_.empty() || batches_.back().state != state)
                batches_.push_back({state});
            ++batches_.back().quads;
            for (const paint::Vertex& corner : quad.corners)
                *vertex++ = {corner.position, place.origin + corner.texel * place.scale, corner.color};
        }
    }

    void upload() {
        glBindVertexArray(vertex_array_);
        glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
        glBufferData(GL_ARRAY_BUFFER, vertices_.size() * sizeof(Vertex), vertices_.data(), GL_STREAM_DRAW);
        if (vertices_.size() <= indexed_vertices_)
            return;
        indexed_vertices_ = 2 * vertices_.size();
        std::vector<GLuint> indices;
        for (GLuint first = 0; first < indexed_vertices_; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof(GLuint), indices.data(), GL_STATIC_DRAW);
    }

    void draw_batches(glm::ivec2 viewport) const {
        glViewport(0, 0, viewport.x, viewport.y);
        for (const GLenum feature : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_CULL_FACE})
            glDisable(feature);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        for (const gl::Program* program : {&plain_, &textured_}) {
            program->use();
            program->set("u_viewport", glm::vec2(viewport));
        }
        std::size_t first = 0;
        for (const auto& [state, quads] : batches_) {
            (state.texture != 0 ? textured_ : plain_).use();
            (state.is_opaque ? glDisable : glEnable)(GL_BLEND);
            glBindTexture(GL_TEXTURE_2D, state.texture);
            glBindSampler(0, sampler(state.filter));
            glDrawElements(GL_TRIANGLES, 6 * quads, GL_UNSIGNED_INT, gl::buffer_offset(6 * first * sizeof(GLuint)));
            first += quads;
        }
        glBindSampler(0, 0);
    }

    gl::Program plain_{"paint"};
    gl::Program textured_{"paint", {"TEXTURED"}};
    gl::VertexArray vertex_array_;
    gl::Buffer vertex_buffer_;
    gl::Buffer index_buffer_;
    std::size_t indexed_vertices_ = 0;
    std::array<gl::Sampler, 2> samplers_;
    PictureTextures textures_;

    std::vector<PictureTextures::Place> places_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

ListRenderer::ListRenderer() = default;

ListRenderer::~ListRenderer() = default;

std::size_t ListRenderer::draw(const paint::List& list, glm::ivec2 viewport) {
    if (!list.empty())
        glActiveTexture(GL_TEXTURE0);
    if (pass_)
        pass_->free_unused();
    if (list.empty())
        return 0;
    if (!pass_)
        pass_ = std::make_unique<Pass>();
    return pass_->draw(list, viewport);
}

} // namespace welkin::render
