#pragma once

#include "entities/light_probe.h"
#include "game/acting/aim.h"
#include "game/venue.h"
#include "render/marks/marks.h"

namespace welkin::mesh {
class Mesher;
}

namespace welkin::game {

/// Describes the highlight and the cracks for each frame.
class Marker {
public:
    explicit Marker(const Venue& venue);
    ~Marker();

    int crack_stages() const { return static_cast<int>(cracks_->frames.size()); }
    void update(const Target& target, std::optional<float> dig_progress);
    const render::Marks& marks() const { return marks_; }

private:
    std::optional<render::Highlight> highlight_of(const Target& target) const;
    entities::Light light_beside(glm::ivec3 position) const;
    void crack(glm::ivec3 position, float progress);

    const Venue& venue_;
    const world::Map& map_;
    entities::LightProbe light_;
    std::shared_ptr<const entities::Texture> halo_;
    std::shared_ptr<const entities::Texture> cracks_;
    std::unique_ptr<mesh::Mesher> mesher_;
    const mesh::Appearance* meshed_with_ = nullptr;
    glm::ivec3 cracked_position_{};
    world::Node cracked_node_;
    render::Marks marks_;
};

} // namespace welkin::game
