#include "render/entities/entity_renderer.h"

#include "render/fog.h"

#include <glm/trigonometric.hpp>

namespace welkin::render {
namespace {

using entities::Vertex;

/// The hand doesn't follow the player's own field of view.
constexpr float hand_fov = glm::radians(72.0F);

} // namespace

EntityRenderer::EntityRenderer() {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    GLuint location = 0;
    const auto attribute = [&location](int size, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, size, type, type != GL_FLOAT, sizeof(Vertex), gl::buffer_offset(offset));
    };
    attribute(3, GL_FLOAT, offsetof(Vertex, from_eye));
    attribute(2, GL_FLOAT, offsetof(Vertex, uv));
    attribute(3, GL_FLOAT, offsetof(Vertex, normal));
    attribute(4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint));
    attribute(2, GL_FLOAT, offsetof(Vertex, light));
    attribute(4, GL_UNSIGNED_BYTE, offsetof(Vertex, light.dynamic));
}

void EntityRenderer::batch(std::span<const entities::Figure> figures, const Camera& camera) {
    camera_ = camera;
    ++view_number_;
    batcher_.build(figures);
    uploaded_ = false;
}

void EntityRenderer::upload() {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, batcher_.vertices().size_bytes(), batcher_.vertices().data(), GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, batcher_.indices().size_bytes(), batcher_.indices().data(), GL_STREAM_DRAW);
}

void EntityRenderer::set_uniforms(const gl::Program& program) const {
    const sky::Lighting& lighting = frame_->sky->lighting;
    program.set("u_clip_from_relative", camera_.world_clip_from_relative());
    program.set("u_sky_light", frame_->daylight + lighting.ambient);
    std::array<glm::vec3, std::tuple_size_v<decltype(lighting.lights)>> directions{};
    auto colors = directions;
    for (int index = 0; index < static_cast<int>(lighting.light_count); ++index) {
        directions[index] = lighting.lights[index].direction;
        colors[index] = lighting.lights[index].color;
    }
    glUniform3fv(program.location("u_light_directions"), directions.size(), &directions[0].x);
    glUniform3fv(program.location("u_light_colors"), colors.size(), &colors[0].x);
    if (frame_->fog)
        set_fog(program, *frame_->fog, lighting.fog);
}

void EntityRenderer::use(const entities::Material& material) {
    std::vector<std::string_view> defines;
    const auto define = [&defines](bool wanted, std::string_view name) {
        if (wanted)
            defines.push_back(name);
    };
    define(material.pass == mesh::Pass::cutout, "CUTOUT");
    define(material.pass == mesh::Pass::translucent, "BLENDED");
    define(material.fogged && frame_->fog, "FOG");
    define(frame_->entities->warm_light, "WARM");
    define(frame_->sky->lighting.light_count > 0, "DIRECTIONAL");
    auto found = variants_.find(defines);
    if (found == variants_.end())
        found = variants_.emplace(defines, Variant{gl::Program("entities/entity", defines)}).first;

    Variant& variant = found->second;
    variant.program.use();
    if (std::exchange(variant.set_for_view, view_number_) != view_number_)
        set_uniforms(variant.program);
    textures_.bind(material.texture, frame_->seconds);
}

void EntityRenderer::draw(std::span<const entities::Run> runs) {
    if (runs.empty())
        return;
    // The batcher has left out the faces that shouldn't show.
    glDisable(GL_CULL_FACE);
    glBindVertexArray(layout_);
    if (!std::exchange(uploaded_, true))
        upload();
    for (const auto& [material, first_index, count] : runs) {
        use(material);
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, gl::buffer_offset(first_index * sizeof(std::uint32_t)));
    }
    glEnable(GL_CULL_FACE);
}

const entities::Batcher& EntityRenderer::begin(const Frame& frame) {
    frame_ = &frame;
    textures_.forget_unused();
    if (frame.terrain.textures)
        textures_.filter_by(frame.terrain.textures->options);
    // Software GL can colour the terrain on its own threads while this one skins.
    if (frame.entities && !frame.entities->figures.empty())
        glFlush();
    batch(frame.entities ? frame.entities->figures : std::span<const entities::Figure>(), frame.camera);
    return batcher_;
}

void EntityRenderer::add_translucent(TranslucentOrder& order) {
    for (std::uint32_t index = 0; frame_->entities && index < frame_->entities->figures.size(); ++index) {
        const entities::Figure& figure = frame_->entities->figures[index];
        if (!batcher_.translucent_runs(index).empty())
            order.add(*this, index, figure.from_eye + figure.axes * figure.look->model->center);
    }
}

void EntityRenderer::paint(std::span<const std::uint32_t> figures) {
    for (const std::uint32_t figure : figures)
        draw(batcher_.translucent_runs(figure));
}

void EntityRenderer::draw_hand() {
    if (!frame_->entities || !frame_->entities->hand)
        return;
    batch({&*frame_->entities->hand, 1}, {.fov_y = hand_fov, .viewport = frame_->camera.viewport});
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw(batcher_.solid_runs());
    glDepthMask(GL_FALSE);
    draw(batcher_.translucent_runs(0));
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
}

} // namespace welkin::render
