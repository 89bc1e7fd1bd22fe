// variant: CUTOUT

layout(location = 0) in vec3 a_from_eye;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_color;
// 1 if it hides what is behind it, and 0 if it only adds light or takes some away.
layout(location = 3) in float a_covers;

uniform mat4 u_clip_from_relative;

out vec2 v_uv;
out vec4 v_color;
out vec4 v_haze;

#include "fog.glsl"

void main() {
    gl_Position = u_clip_from_relative * vec4(a_from_eye, 1.0);
    float clarity = clarity_at(a_from_eye);
    v_uv = a_uv;
    v_color = vec4(a_color.rgb * clarity, a_color.a);
    // What shows through has its own fog already.
    v_haze = vec4(haze_at(clarity), 1.0) * a_covers;
}
