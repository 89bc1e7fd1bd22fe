#define VARYING in
#include "sky/variants.glsl"

uniform sampler2D u_texture;

out vec4 o_color;

vec4 read_texel() {
    vec4 texel = vec4(1.0);
#ifdef HAS_TEXTURE
#ifdef GRADIENT
    vec2 uv = v_ramp.xy + v_ramp.zw * normalize(v_direction).y;
#else
    vec2 uv = v_uv;
#endif
#ifdef SHEET
    uv = clamp(uv, v_cell_limits.xy, v_cell_limits.zw);
#endif
    texel = texture(u_texture, uv);
#endif
#ifdef IS_MESH
    texel *= v_color;
#endif
    return texel;
}

void main() {
#if defined(SHADES_PIXELS) && defined(VERBATIM)
    o_color = vec4(read_texel().rgb, 1.0);
#elif defined(SHADES_PIXELS)
    vec4 texel = read_texel();
    float coverage = coverage_of(texel, v_coverage);
#ifdef CUTOUT
    if (coverage == 0.0)
        discard;
#endif
#ifdef BACKDROP
    o_color = shade_over(texel, coverage, v_gain, v_loss, v_backdrop);
#else
    o_color = shade(texel, coverage, v_gain);
#endif
#else
    o_color = v_color;
#endif
}
