#pragma once

#include "lights/field.h"
#include "render/frame.h"
#include "render/gl/object.h"
#include "render/gl/program.h"

namespace welkin::render {

/// The dynamic light on this frame's blocks, as one small 3D texture for each block that has any. A pixel then pays
/// for one fetch, however many lights there are.
class Lightmaps {
public:
    /// Sorts last, as lit blocks tend to be the near ones.
    static constexpr std::uint32_t none = ~0U;

    /// The frame must outlive the calls to `add` and `bind`.
    void begin(const Frame& frame);
    /// For the box between `min` and `max`, relative to a block's first node. Gives a number for `bind`, or `none`.
    std::uint32_t add(glm::ivec3 first_node, glm::vec3 min, glm::vec3 max);
    void bind(std::uint32_t number, const gl::Program& program) const;

private:
    struct Slot {
        gl::Texture texture;
        glm::ivec3 size{};
        /// From a point relative to the eye to its place in the texture.
        glm::vec3 scale{};
        glm::vec3 shift{};
    };

    void upload(Slot& slot) const;

    const Frame* frame_ = nullptr;
    std::vector<Slot> slots_;
    std::size_t count_ = 0;
    lights::Lightmap painted_;
};

} // namespace welkin::render
