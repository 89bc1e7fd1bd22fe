#include "render/terrain/lightmaps.h"

namespace welkin::render {
namespace {

constexpr GLenum target = GL_TEXTURE_3D;
/// The tiles have the first.
constexpr int unit = 1;

} // namespace

void Lightmaps::begin(const Frame& frame) {
    frame_ = &frame;
    count_ = 0;
}

void Lightmaps::upload(Slot& slot) const {
    glBindTexture(target, slot.texture);
    if (slot.size == glm::ivec3(0)) {
        glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
            glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
    }
    const glm::ivec3 size = painted_.size;
    if (std::exchange(slot.size, size) == size)
        glTexSubImage3D(target, 0, 0, 0, 0, size.x, size.y, size.z, GL_RGBA, GL_UNSIGNED_BYTE, painted_.texels.data());
    else
        glTexImage3D(target, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, painted_.texels.data());
    slot.scale = static_cast<float>(painted_.samples_per_node) / glm::vec3(size);
    slot.shift = glm::vec3(frame_->camera.position - painted_.origin) * slot.scale + 0.5F / glm::vec3(size);
}

std::uint32_t Lightmaps::add(glm::ivec3 first_node, glm::vec3 min, glm::vec3 max) {
    if (!frame_->lights)
        return none;
    const glm::ivec3 block = world::block_around(first_node);
    const bool fine = lights::is_within(block, min, max, frame_->camera.position, frame_->fine_light_range);
    if (!frame_->lights->paint(block, min, max, fine, painted_))
        return none;
    if (count_ == slots_.size())
        slots_.emplace_back();
    upload(slots_[count_]);
    return count_++;
}

void Lightmaps::bind(std::uint32_t number, const gl::Program& program) const {
    const Slot& slot = slots_[number];
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, slot.texture);
    glActiveTexture(GL_TEXTURE0);
    program.set("u_lightmap", unit);
    program.set("u_lightmap_scale", slot.scale);
    program.set("u_lightmap_shift", slot.shift);
}

} // namespace welkin::render
