#pragma once

#include "render/interleaved.h"

#include <cstdint>
#include <span>
#include <vector>

namespace welkin::render {

/// Draws small translucent things that may be anywhere, such as entities or particles.
class LoosePainter {
public:
    virtual ~LoosePainter() = default;

    /// Some of the numbers that it gave to TranslucentOrder::add, from far to near. It must leave blending, face
    /// culling and depth writes as it found them.
    virtual void paint(std::span<const std::uint32_t> things) = 0;
};

/// Puts loose things in their turn among the terrain's quads and the clouds.
///
/// Nothing can hide what is fewer node steps from the eye than itself, so each count of steps that holds a loose thing
/// splits a shell of the clouds in two. With no loose things, the shells are the clouds' own.
class TranslucentOrder final : public Interleaved {
public:
    /// `walls` must last until all is drawn.
    void begin(Interleaved& walls, glm::dvec3 eye);
    void add(LoosePainter& painter, std::uint32_t thing, glm::vec3 from_eye);
    /// After the last `add`.
    void sort();

    int shell_of(glm::vec3 from_eye) const override;
    void draw_behind(int shell) override;

private:
    /// A shell of the walls, and node steps from the eye.
    using Depth = std::pair<int, int>;
    struct Thing {
        Depth depth;
        float distance_squared;
        std::uint32_t number;
        LoosePainter* painter;
    };

    Depth depth_of(glm::vec3 from_eye) const;
    void paint_beyond_depths();

    Interleaved* walls_ = nullptr;
    glm::vec3 eye_in_node_{};
    // Both from near to far, and without what is drawn.
    std::vector<Thing> things_;
    std::vector<Depth> depths_;
    std::vector<std::uint32_t> run_;
};

} // namespace welkin::render
