// variant: FOG
// variant: WARM
// variant: DIRECTIONAL

// See lib/entities/batcher.h.
layout(location = 0) in vec3 a_from_eye;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec3 a_normal;
layout(location = 3) in vec4 a_tint;
layout(location = 4) in vec2 a_light;
layout(location = 5) in vec4 a_dynamic_light;

uniform mat4 u_clip_from_relative;
uniform vec3 u_sky_light;
uniform vec3 u_light_directions[4];
uniform vec3 u_light_colors[4];

// An overlay must land on exactly the depth of its base, which another variant drew.
invariant gl_Position;

out vec2 v_uv;
out vec3 v_color;
#ifdef FOG
out vec3 v_haze;
#include "fog.glsl"
#endif

#include "terrain/light.glsl"

// The terrain's shades for faces towards X, up, Z and down.
#ifdef WARM
const vec4 shades = vec4(0.6, 1.0, 0.8, 0.5);
#else
const vec4 shades = sqrt(vec4(0.45, 1.0, 0.7, 0.2));
#endif

void main() {
    gl_Position = u_clip_from_relative * vec4(a_from_eye, 1.0);
    v_uv = a_uv;

    vec3 squares = a_normal * a_normal;
    float length_squared = squares.x + squares.y + squares.z;
    bool shaded = length_squared > 0.0;
    float shade = shaded ? dot(squares, a_normal.y < 0.0 ? shades.xwz : shades.xyz) / length_squared : 1.0;

    vec3 sky = u_sky_light;
#ifdef DIRECTIONAL
    for (int index = 0; index < 4; ++index) {
        float facing = max(dot(a_normal, u_light_directions[index]), 0.0) * inversesqrt(length_squared);
        sky += u_light_colors[index] * (shaded ? facing : 0.5);
    }
#endif
    v_color = shade * lit(a_tint.rgb, sky, a_light, a_dynamic_light);

#ifdef FOG
    float clarity = clarity_at(a_from_eye);
    v_color *= clarity;
    v_haze = haze_at(clarity);
#endif
}
