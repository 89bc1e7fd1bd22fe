#include "net/object_commands.h"

#include "net/protocol.h"
#include "wire/reader.h"

namespace welkin::net {
namespace {

Body read_body(wire::Reader& in) {
    Body body;
    in.skip(1 + 2 + 1 + 4); // Version, health, physical, weight.
    body.box_min = in.vec3();
    body.box_max = in.vec3();
    in.skip(24 + 1); // Selection box, pointable.
    in.string16();   // Visual.
    in.skip(12);     // Its size.
    for (int textures = in.u16(); textures > 0; --textures)
        in.string16();
    in.skip(4 + 4 + 1 + 1 + 4); // Sprite sheet and frame, visible, footsteps, spin.
    in.string16();              // Mesh.
    in.skip(4 * in.u16() + 1);  // Colours, collides with objects.
    body.step_height = in.f32() / wire_units_per_node;
    in.skip(1 + 4 + 1); // Facing its movement, back faces.
    in.string16();      // Name tag.
    in.skip(4 + 4);     // Its colour, turning speed.
    in.string16();      // Info text.
    in.string16();      // Wielded item.
    in.skip(1 + 2);     // Glow, breath.
    body.eye_height = in.f32();
    return body;
}

PhysicsOverride read_physics(wire::Reader& in) {
    PhysicsOverride physics{in.f32(), in.f32(), in.f32(), !in.boolean()};
    in.skip(2); // Switches for the movement code of Minetest 0.4.
    for (float* factor :
         {&physics.speed_climb, &physics.speed_crouch, &physics.liquid_fluidity, &physics.liquid_fluidity_smooth,
          &physics.liquid_sink, &physics.acceleration_default, &physics.acceleration_air, &physics.speed_fast,
          &physics.acceleration_fast, &physics.speed_walk})
        if (!in.at_end())
            *factor = in.f32();
    return physics;
}

} // namespace

ObjectCommand decode_object_command(std::string_view bytes) {
    wire::Reader in(bytes);
    switch (in.u8()) {
    case 0: return read_body(in);
    case 9: return read_physics(in);
    default: return {};
    }
}

} // namespace welkin::net
