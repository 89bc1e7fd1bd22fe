// Premultiplied, as is the fog's colour.
uniform vec4 u_color;

#ifdef SIDES
in vec3 v_shade;
#endif
#ifdef FOG
in vec3 v_from_eye;
#include "fog.glsl"
#endif

out vec4 o_color;

void main() {
    o_color = u_color;
#ifdef SIDES
    o_color.rgb *= v_shade;
#endif
#ifdef FOG
    o_color.rgb = mix(u_fog_color, o_color.rgb, clarity_at(v_from_eye));
#endif
}
