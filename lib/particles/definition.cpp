#include "particles/definition.h"

#include <algorithm>

namespace welkin::particles {
namespace {

using wire::Reader;

/// Before it, the first five tweens of a spawner come in three pieces.
constexpr int whole_tweens_protocol = 42;
/// Sizes alone are sent in tenths of a node.
constexpr float nodes_per_size = 0.1F;

void read(Reader& in, float& value) {
    value = in.f32();
}
void read(Reader& in, glm::vec2& value) {
    value = in.vec2();
}
void read(Reader& in, glm::vec3& value) {
    value = in.vec3();
}
template <typename Value>
void read(Reader& in, Range<Value>& range) {
    read(in, range.min);
    read(in, range.max);
    read(in, range.bias);
}
template <typename Value>
void read(Reader& in, Tween<Value>& tween) {
    tween.timing = {content::read_enum(in, Timing::Style::flicker), in.u16(), in.f32()};
    read(in, tween.from);
    read(in, tween.to);
}

/// Tells whether the texture has an animation of its own.
bool read_effects(Reader& in, Texture& texture) {
    const std::uint8_t flags = in.u8();
    const auto blend = static_cast<Blend>(flags >> 1 & 7);
    texture.blend = blend <= Blend::clip ? blend : Blend::alpha;
    read(in, texture.alpha);
    read(in, texture.scale);
    return (flags & 1) != 0;
}

void read_node(Reader& in, Traits& traits) {
    traits.node.content = in.u16();
    traits.node.param2 = in.u8();
    traits.node_tile = in.u8();
}

Attractor read_attractor(Reader& in) {
    Attractor attractor{.shape = static_cast<Attractor::Shape>(in.u8())};
    if (attractor.shape == Attractor::Shape::none)
        return attractor;
    if (attractor.shape > Attractor::Shape::plane)
        throw wire::FormatError("the attractor is of an unknown kind");
    read(in, attractor.strength);
    read(in, attractor.origin);
    attractor.origin_object = in.u16();
    attractor.kills = (in.u8() & 1) != 0;
    if (attractor.shape != Attractor::Shape::point) {
        read(in, attractor.direction);
        attractor.direction_object = in.u16();
    }
    return attractor;
}

std::vector<Texture> read_pool(Reader& in, const content::Animation& default_animation) {
    std::vector<Texture> pool;
    for (std::size_t count = std::min<std::size_t>(in.u16(), max_pool_textures); count > 0; --count) {
        Texture& texture = pool.emplace_back();
        const bool animated = read_effects(in, texture);
        texture.expression = in.string32();
        texture.animation = animated ? content::read_animation(in) : default_animation;
    }
    return pool;
}

} // namespace

ParticleDefinition read_particle(std::string_view bytes) {
    Reader in(bytes);
    ParticleDefinition particle;
    auto& [motion, traits, texture] = particle;
    motion.position = in.vec3();
    motion.velocity = in.vec3();
    motion.acceleration = in.vec3();
    motion.lifetime = in.f32();
    motion.size = in.f32() * nodes_per_size;
    traits.collides = in.boolean();
    texture.expression = in.string32();
    traits.vertical = in.boolean();
    traits.dies_on_contact = in.boolean();
    texture.animation = content::read_animation(in);
    traits.glow = in.u8();
    traits.collides_with_objects = in.boolean();
    read_node(in, traits);
    motion.drag = in.vec3();
    read(in, motion.jitter);
    read(in, motion.bounce);
    if (!in.at_end())
        read_effects(in, texture);
    return particle;
}

SpawnerDefinition read_spawner(std::string_view bytes, int protocol) {
    Reader in(bytes);
    SpawnerDefinition spawner{.amount = in.u16(), .seconds = in.f32()};
    if (spawner.seconds < 0)
        throw wire::FormatError("its time is negative");
    const auto first_five = [&spawner](auto visit) {
        visit(spawner.position);
        visit(spawner.velocity);
        visit(spawner.acceleration);
        visit(spawner.lifetime);
        visit(spawner.size);
    };
    const bool in_pieces = protocol < whole_tweens_protocol;
    first_five([&](auto& tween) {
        if (!in_pieces)
            return read(in, tween);
        read(in, tween.from.min);
        read(in, tween.from.max);
    });

    Texture texture;
    spawner.traits.collides = in.boolean();
    texture.expression = in.string32();
    spawner.id = in.u32();
    spawner.traits.vertical = in.boolean();
    spawner.traits.dies_on_contact = in.boolean();
    spawner.attached_to = in.u16();
    const content::Animation animation = content::read_animation(in);
    spawner.traits.glow = in.u8();
    spawner.traits.collides_with_objects = in.boolean();
    read_node(in, spawner.traits);
    if (in_pieces) {
        first_five([&](auto& tween) { read(in, tween.from.bias); });
        first_five([&](auto& tween) { read(in, tween.to); });
    }
    for (Range<float>* size : {&spawner.size.from, &spawner.size.to})
        *size = {size->min * nodes_per_size, size->max * nodes_per_size, size->bias};

    texture.animation = read_effects(in, texture) ? content::read_animation(in) : animation;
    read(in, spawner.drag);
    read(in, spawner.jitter);
    read(in, spawner.bounce);
    spawner.attractor = read_attractor(in);
    read(in, spawner.radius);
    spawner.textures = read_pool(in, animation);
    if (spawner.textures.empty())
        spawner.textures.push_back(std::move(texture));
    return spawner;
}

} // namespace welkin::particles
