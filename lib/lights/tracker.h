#pragma once

#include "lights/field.h"
#include "lights/quality.h"
#include "lights/source.h"

#include <functional>
#include <map>

namespace welkin::lights {

/// Follows sources from frame to frame, and makes each frame's Field of them.
class Tracker {
public:
    /// Whether any of a box, relative to the eye, can be seen.
    using InView = std::function<bool(glm::vec3 min, glm::vec3 max)>;

    /// `brightness` is that of each light level.
    Tracker(const content::NodeTable& nodes, const std::array<std::uint8_t, 16>& brightness, Quality quality)
        : finder_(nodes), brightness_(brightness), budget_(budget_of(quality)) {}
    void start_afresh(const std::array<std::uint8_t, 16>& brightness, Quality quality) {
        brightness_ = brightness;
        budget_ = budget_of(quality);
        tracked_.clear();
    }

    /// `seconds` have passed, and `changed_blocks` have changed, since the last call. The next overwrites the field.
    const Field& advance(double seconds, const world::Map& map, const world::PositionSet& changed_blocks,
                         std::span<const Source> sources, glm::dvec3 eye, const InView& in_view);

private:
    /// A source, or one of the pieces of its beam, each of which casts its own shadows.
    struct Piece {
        const Source* source;
        int number;
        glm::dvec3 start;
        glm::vec3 beam;
        float distance; ///< From the eye.

        glm::dvec3 middle() const { return start + glm::dvec3(beam) / 2.0; }
        float extent() const;
    };
    struct Tracked {
        Light light;
        Light::Ramp ramp{};
        glm::vec3 color{-1};
        /// Shadows are cast only now and then, and what is shown glides to the latest.
        Reach cast;
        Reach shown;
        bool gliding = false;
        glm::dvec3 cast_from{};
        float cast_extent = 0; ///< 0 if they must be cast anew.
        float strength = 0;
        std::size_t frame = 0;
    };

    void split(std::span<const Source> sources, glm::dvec3 eye);
    void follow(const Piece& piece, float strength, float seconds, const world::Map& map);
    void update_shadows(Tracked& tracked, const Piece& piece, float seconds, const world::Map& map);
    void forget_shadows(const world::PositionSet& changed_blocks);
    Light::Ramp ramp_of(const Source& source) const;

    ReachFinder finder_;
    std::array<std::uint8_t, 16> brightness_;
    Budget budget_;
    std::vector<Piece> pieces_;
    std::map<std::pair<std::uint64_t, int>, Tracked> tracked_;
    std::size_t frame_ = 0;
    Field field_;
};

} // namespace welkin::lights
