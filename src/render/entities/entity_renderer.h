#pragma once

#include "entities/batcher.h"
#include "render/entities/entity_frame.h"
#include "render/entities/entity_textures.h"
#include "render/frame.h"
#include "render/gl/program.h"
#include "render/translucent_order.h"

namespace welkin::render {

/// Draws a frame's entities and the held item, if it has any. The frame must last until all is drawn.
class EntityRenderer final : public LoosePainter {
public:
    EntityRenderer();

    /// Skins the figures.
    const entities::Batcher& begin(const Frame& frame);
    /// What is opaque or cut out.
    void draw_solid() { draw(batcher_.solid_runs()); }
    /// Of the same frame. The caller sets blending and depth writes before the order is drawn.
    void add_translucent(TranslucentOrder& order);
    void paint(std::span<const std::uint32_t> figures) override;
    /// Last of all, as it clears the depth.
    void draw_hand();

private:
    struct Variant {
        gl::Program program;
        std::uint64_t set_for_view = 0;
    };

    void upload();
    void batch(std::span<const entities::Figure> figures, const Camera& camera);
    void use(const entities::Material& material);
    void set_uniforms(const gl::Program& program) const;
    void draw(std::span<const entities::Run> runs);

    entities::Batcher batcher_;
    EntityTextures textures_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    gl::VertexArray layout_;
    std::map<std::vector<std::string_view>, Variant> variants_;

    const Frame* frame_ = nullptr;
    Camera camera_;
    std::uint64_t view_number_ = 0;
    bool uploaded_ = false;
};

} // namespace welkin::render
