#include "particles/swarm.h"

#include "mesh/appearance.h"
#include "particles/physics.h"

#include <utility>

namespace welkin::particles {
namespace {

/// In nodes.
constexpr float largest_crumb = 0.125F;

Style crumb_of(const mesh::NodeLook& look, int side, const Traits& traits) {
    const content::TileDefinition& tile = look.definition->tiles[side];
    // With no length, an animation stays at its first frame.
    return {.traits = traits,
            .texture = {.expression = tile.texture,
                        .blend = look.definition->alpha == content::AlphaMode::blend ? Blend::alpha : Blend::clip,
                        .animation = {tile.animation.kind, tile.animation.shape}},
            .color = tile.color.value_or(look.color(traits.node.param2)),
            .crumb_span = std::max<int>(tile.scale, 1)};
}

/// False if that was its end.
bool live_through(float seconds, Particle& particle, Physics& physics) {
    if (!particle.style->picture->ready)
        return true;
    // However long the frame, it shows once.
    const bool is_new = particle.age == 0;
    particle.age += seconds;
    return (is_new || particle.age <= particle.motion.lifetime) &&
           physics.move(particle.motion, particle.style->traits);
}

} // namespace

Swarm::Styles Swarm::styles_for(const Traits& traits, std::span<const Texture> textures) {
    Styles styles;
    const auto offer = [&](Style style) {
        style.picture = atlas_.find(std::exchange(style.texture.expression, {}));
        if (style.picture)
            styles.push_back(std::make_shared<const Style>(std::move(style)));
    };
    if (traits.node.content == content::ignore_id) {
        for (const Texture& texture : textures)
            offer({traits, texture});
    } else if (const mesh::NodeLook& look = appearance_.look(traits.node.content);
               look.draw_type != content::DrawType::airlike) {
        const bool any_side = traits.node_tile < 1 || traits.node_tile > 6;
        for (int side = 0; side < 6; ++side)
            if (any_side || side + 1 == traits.node_tile)
                offer(crumb_of(look, side, traits));
    }
    return styles;
}

void Swarm::release(const Motion& motion, const Styles& styles) {
    if (styles.empty() || !is_in_world(motion.position) || !(motion.lifetime >= 0))
        return;
    Particle& particle = particles_.emplace_back(Particle{motion, styles[random_.below(std::ssize(styles))]});
    if (particle.style->crumb_span == 0)
        return;
    const float side = largest_crumb * static_cast<float>(1 + random_.below(8)) / 8;
    if (motion.size <= 0)
        particle.motion.size = side;
    particle.crop_side = 2 * side / static_cast<float>(particle.style->crumb_span);
    particle.crop_corner = glm::vec2{random_.share(), random_.share()} * (1 - particle.crop_side);
}

void Swarm::add(const ParticleDefinition& particle) {
    if (particles_.size() < max_particles)
        release(particle.motion, styles_for(particle.traits, {&particle.texture, 1}));
}

void Swarm::add(SpawnerDefinition definition) {
    const std::uint32_t id = definition.id;
    remove_spawner(id);
    if (sources_.size() >= max_spawners || style_count_ + definition.textures.size() > max_styles)
        return;
    Styles styles = styles_for(definition.traits, std::exchange(definition.textures, {}));
    style_count_ += styles.size();
    sources_.emplace(id, Source{Spawner(std::move(definition), random_), std::move(styles)});
}

void Swarm::remove_spawner(std::uint32_t id) {
    if (const auto removed = sources_.extract(id))
        style_count_ -= removed.mapped().styles.size();
}

void Swarm::run_spawners(double seconds, const Surroundings& surroundings) {
    // Births that come to nothing use up room too, which bounds the work.
    std::size_t room = max_particles - particles_.size();
    for (auto next = sources_.begin(); next != sources_.end();) {
        auto& [id, source] = *next++;
        for (std::size_t births = source.spawner.advance(seconds, room, random_); births > 0; --births, --room)
            if (const std::optional<Motion> motion = source.spawner.give_birth(surroundings, random_))
                release(*motion, source.styles);
        if (source.spawner.finished())
            remove_spawner(id);
    }
}

void Swarm::advance(double seconds, const Surroundings& surroundings) {
    const auto step = static_cast<float>(seconds);
    Physics physics(step, surroundings, random_);
    // Keeping their order keeps particles at one depth from changing places.
    std::size_t kept = 0;
    for (Particle& particle : particles_)
        if (live_through(step, particle, physics) && &particles_[kept++] != &particle)
            particles_[kept - 1] = std::move(particle);
    particles_.resize(kept);
    run_spawners(seconds, surroundings);
}

} // namespace welkin::particles
