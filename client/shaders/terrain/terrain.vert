// variant: PIXEL_FOG | VERTEX_FOG
// variant: WAVING
// variant: WARM
// variant: DIRECTIONAL
// variant: LIGHTMAP

// The layout is drawn in lib/mesh/vertex.h.
layout(location = 0) in uvec3 a_position_color;
layout(location = 1) in uvec2 a_uv_surface;

uniform mat4 u_clip_from_relative;
uniform uvec3 u_eye;
// What full sky light gives each facing. Without DIRECTIONAL they are all the same.
uniform vec3 u_sky_light[7];

// An overlay must land on exactly the depth of its base, which another variant drew.
invariant gl_Position;

out vec2 v_uv;
flat out float v_layer;
out vec3 v_color;
#ifdef LIGHTMAP
uniform vec3 u_lightmap_scale;
uniform vec3 u_lightmap_shift;
out vec3 v_in_lightmap;
out vec2 v_baked;
flat out vec3 v_sky;
#endif
#if defined(PIXEL_FOG)
out vec3 v_from_eye;
#elif defined(VERTEX_FOG)
out vec3 v_haze;
#include "fog.glsl"
#endif

const float nodes_per_unit = 1.0 / (2048.0 * 256.0);

#ifdef WAVING
#include "terrain/waves.glsl"
#endif

#include "terrain/light.glsl"

void main() {
    uvec3 position = a_position_color & ~255u;
    int surface = int(a_uv_surface.y);
    vec3 from_eye = vec3(ivec3(position - u_eye)) * nodes_per_unit;
#ifdef WAVING
    from_eye += wave_offset(surface >> 14 & 3, position);
#endif
    gl_Position = u_clip_from_relative * vec4(from_eye, 1.0);

    v_uv = vec2(ivec2(a_uv_surface.x & 0xffffu, a_uv_surface.x >> 16)) / 4096.0;
    v_layer = float(surface & 2047);
#ifdef DIRECTIONAL
    vec3 sky = u_sky_light[surface >> 11 & 7];
#else
    vec3 sky = u_sky_light[0];
#endif
    vec3 tint = vec3(ivec3(a_position_color & 255u)) / 255.0;
    vec2 baked = vec2(surface >> 16 & 255, surface >> 24 & 255) / 255.0;
#ifdef LIGHTMAP
    v_color = tint;
    v_in_lightmap = from_eye * u_lightmap_scale + u_lightmap_shift;
    v_baked = baked;
    v_sky = sky;
#else
    v_color = lit(tint, sky * baked.x, vec3(baked.y));
#endif

#if defined(PIXEL_FOG)
    v_from_eye = from_eye;
#elif defined(VERTEX_FOG)
    float clarity = clarity_at(from_eye);
    v_color *= clarity;
    v_haze = haze_at(clarity);
#endif
}
