#include "render/sky/sky_renderer.h"

#include "render/sky/screen_area.h"
#include "render/sky/sky_mesh_pass.h"
#include "render/sky/sky_painter.h"

#include <algorithm>
#include <span>

namespace welkin::render {
namespace {

/// A pass that the world hides still costs a depth test a pixel. With more passes than the default sky has, it pays
/// to find out first whether any sky shows.
bool is_deep(const SkyFrame& frame) {
    const auto spans_view = [](const SkyDraw& draw) { return !draw.bounds; };
    return frame.draws.size() > 6 || std::ranges::count_if(frame.draws, spans_view) > 3;
}

/// A copy of part of the framebuffer, at the same place in a texture.
class Snapshot {
public:
    void take(const ScreenArea& area, glm::ivec2 viewport) {
        glBindTexture(GL_TEXTURE_2D, texture_);
        if (std::exchange(size_, viewport) != viewport) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, viewport.x, viewport.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        }
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, area.low.x, area.low.y, area.low.x, area.low.y, area.size().x,
                            area.size().y);
    }
    GLuint texture() const { return texture_; }

private:
    gl::Texture texture_;
    glm::ivec2 size_{};
};

void confine_to(const ScreenArea& area) {
    glScissor(area.low.x, area.low.y, area.size().x, area.size().y);
}

} // namespace

class SkyRenderer::Passes {
public:
    void draw(const SkyFrame& frame, const Camera& camera) {
        frame_ = &frame;
        camera_ = camera;
        painter_.begin(frame, camera);

        const bool asks = is_deep(frame);
        std::span<const SkyDraw> draws = frame.draws;
        if (asks) {
            glBeginQuery(GL_ANY_SAMPLES_PASSED, any_sky_);
            painter_.fill(frame.backdrop);
            glEndQuery(GL_ANY_SAMPLES_PASSED);
            glBeginConditionalRender(any_sky_, GL_QUERY_WAIT);
        } else if (frame.first_draw_is_over_backdrop) {
            draw_parts(draws.front(), true);
            draws = draws.subspan(1);
        }

        while (!draws.empty()) {
            const int count = draws.front().crossfade_count;
            if (count > 0)
                crossfade(draws.first(count));
            else
                draw_layer(draws.front());
            draws = draws.subspan(std::max(count, 1));
        }
        if (asks)
            glEndConditionalRender();
        painter_.end();
    }

private:
    ScreenArea area_of(const SkyDraw& draw) const {
        return draw.bounds ? ScreenArea::around(draw.bounds->center, draw.bounds->radius, camera_)
                           : ScreenArea{{}, camera_.viewport};
    }

    void draw_parts(const SkyDraw& draw, bool over_backdrop) {
        painter_.bind(draw);
        for (const SkyPart& part : draw.shape->parts)
            if (frame_->is_visible(draw, part))
                painter_.paint(draw, part, over_backdrop);
    }

    void draw_layer(const SkyDraw& draw) {
        const ScreenArea area = area_of(draw);
        if (area.is_empty())
            return;
        if (!draw.shape) {
            painter_.wash(draw.wash);
        } else if (draw.shape->kind != SkyShape::Kind::mesh) {
            draw_parts(draw, false);
        } else {
            glEnable(GL_SCISSOR_TEST);
            confine_to(area);
            mesh_pass_.draw(painter_, *frame_, draw);
            glDisable(GL_SCISSOR_TEST);
        }
    }

    void mix_in(const Snapshot& snapshot, float share, const ScreenArea& area) {
        glEnable(GL_SCISSOR_TEST);
        confine_to(area);
        painter_.picture(snapshot.texture(), share);
        glDisable(GL_SCISSOR_TEST);
    }

    /// Keeps a running mean of the versions' pictures, and last mixes in the bare backdrop.
    void crossfade(std::span<const SkyDraw> versions) {
        ScreenArea area;
        for (const SkyDraw& version : versions)
            area = area.joined_with(area_of(version));
        if (area.is_empty())
            return;

        backdrop_.take(area, camera_.viewport);
        draw_layer(versions.front());
        float total = versions.front().weight;
        for (const SkyDraw& version : versions.subspan(1)) {
            mean_.take(area, camera_.viewport);
            mix_in(backdrop_, 1, area);
            draw_layer(version);
            mix_in(mean_, total / (total + version.weight), area);
            total += version.weight;
        }
        if (total < 1 - 1.0F / 1024)
            mix_in(backdrop_, 1 - total, area);
    }

    const SkyFrame* frame_ = nullptr;
    Camera camera_;
    SkyPainter painter_;
    SkyMeshPass mesh_pass_;
    Snapshot backdrop_;
    Snapshot mean_;
    gl::Query any_sky_;
};

SkyRenderer::SkyRenderer() : passes_(std::make_unique<Passes>()) {}
SkyRenderer::~SkyRenderer() = default;

void SkyRenderer::clear(const SkyFrame& frame) {
    glClearColor(frame.backdrop.r, frame.backdrop.g, frame.backdrop.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

bool SkyRenderer::needs_stencil(const SkyFrame& frame) {
    return std::ranges::any_of(
        frame.draws, [](const SkyDraw& draw) { return draw.shape && draw.shape->kind == SkyShape::Kind::mesh; });
}

void SkyRenderer::draw(const SkyFrame& frame, const Camera& camera, int hidden_rows) {
    if (hidden_rows >= camera.viewport.y)
        return;
    // A pass that sets a scissor of its own ends this one, which costs only time.
    glEnable(GL_SCISSOR_TEST);
    confine_to({{0, hidden_rows}, camera.viewport});
    // With everything at far depth, the depth test alone keeps the sky behind the world.
    glDepthRange(1, 1);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    passes_->draw(frame, camera);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
    glDepthRange(0, 1);
}

} // namespace welkin::render
