#include "render/clouds/cloud_renderer.h"

#include "render/fog.h"
#include "render/gl/blend.h"

#include <span>

namespace welkin::render {

CloudRenderer::CloudRenderer() {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glEnableVertexAttribArray(0);
    glVertexAttribIPointer(0, 4, GL_BYTE, sizeof(clouds::Vertex), nullptr);
}

void CloudRenderer::begin(const Frame& frame) {
    frame_ = &frame;
    sides_drawn_ = 0;
    cap_drawn_ = false;
    if (!frame.clouds || frame.clouds->mesh == uploaded_)
        return;
    uploaded_ = frame.clouds->mesh;
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, std::span(uploaded_->vertices).size_bytes(), uploaded_->vertices.data(),
                 GL_STATIC_DRAW);
}

int CloudRenderer::shell_of(glm::vec3 from_eye) const {
    return frame_->clouds ? frame_->clouds->shell_of(from_eye) : 0;
}

void CloudRenderer::draw_behind(int shell) {
    if (!frame_->clouds)
        return;
    const int end = frame_->clouds->sides_behind(shell);
    const bool fog = frame_->fog.has_value();
    draw(Part::sides, fog, std::exchange(sides_drawn_, end), end);
    if (shell > 0 || std::exchange(cap_drawn_, true) || !frame_->clouds->shows_cap())
        return;
    // Most of the cap's pixels are short of the fog, and one flat colour takes half the time on software GL.
    const int first_fogged = frame_->clouds->first_fogged_of_cap();
    draw(Part::cap, false, uploaded_->side_ends.front(), first_fogged);
    draw(Part::cap, fog, first_fogged, static_cast<int>(uploaded_->vertices.size()));
}

void CloudRenderer::draw(Part part, bool fogged, int first, int end) {
    if (first == end)
        return;
    const clouds::Scene& scene = *frame_->clouds;
    const bool sides = part == Part::sides;
    std::optional<gl::Program>& program = variants_[2 * sides + fogged];
    if (!program) {
        std::vector<std::string_view> defines;
        if (sides)
            defines.emplace_back("SIDES");
        if (fogged)
            defines.emplace_back("FOG");
        program.emplace("clouds/clouds", defines);
    }

    program->use();
    program->set("u_clip_from_relative", frame_->camera.world_clip_from_relative());
    program->set("u_corner", scene.corner);
    program->set("u_cell_size", float{clouds::cell_size});
    program->set("u_heights", glm::vec2(sides ? scene.bottom : scene.cap_height(), scene.top));
    const float alpha = frame_->cloud_color.a * scene.presence;
    const glm::vec3 color = glm::vec3(frame_->cloud_color) * (sides ? glm::vec3(1) : scene.cap_shade);
    program->set("u_color", glm::vec4(color, 1) * alpha);
    if (sides)
        glUniform3fv(program->location("u_side_shades"), scene.side_shades.size(), &scene.side_shades[0].x);
    if (fogged)
        set_fog(*program, {scene.fog_start, scene.fog_end}, frame_->sky->lighting.fog * alpha);

    // The mesh has only faces that point at the eye, and one cap serves as both top and underside.
    glDisable(GL_CULL_FACE);
    glBindVertexArray(layout_);
    // Alpha is the same everywhere, so the colours come multiplied by it, which spares software GL work on each pixel.
    glBlendColor(1 - alpha, 1 - alpha, 1 - alpha, 1 - alpha);
    glBlendFunc(GL_ONE, GL_CONSTANT_COLOR);
    glDrawArrays(GL_TRIANGLES, first, end - first);
    gl::blend_by_alpha();
    glEnable(GL_CULL_FACE);
}

} // namespace welkin::render
