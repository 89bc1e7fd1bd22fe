#include "sky/variants.glsl"

uniform vec4 u_fill;
uniform sampler2D u_texture;
uniform vec2 u_gradient_axis;
uniform vec4 u_cell;        // Its corner and size in the sheet.
uniform vec4 u_cell_limits; // The centres of its outermost texels.
uniform vec2 u_coverage;    // A scale and an offset, which keep, cut or ignore a texel's alpha.
uniform float u_opacity;
uniform vec3 u_gain;
uniform vec3 u_loss;
uniform vec3 u_backdrop;

#ifdef HAS_COLOR
in vec4 v_color;
#endif
#ifdef GRADIENT
in vec3 v_direction;
#elif defined(HAS_TEXTURE)
in vec2 v_uv;
#endif

out vec4 o_color; // Premultiplied, so that each blending mode is only a pair of blend factors.

vec4 read_texel() {
    vec4 texel = vec4(1.0);
#ifdef HAS_TEXTURE
#ifdef GRADIENT
    vec2 uv = 0.5 + 0.5 * u_gradient_axis * normalize(v_direction).y;
#else
    vec2 uv = v_uv;
#endif
#ifdef SHEET
    uv = clamp(u_cell.xy + u_cell.zw * uv, u_cell_limits.xy, u_cell_limits.zw);
#endif
    texel = texture(u_texture, uv);
#endif
#ifdef HAS_COLOR
    texel *= v_color;
#endif
    return texel;
}

void main() {
#if defined(HAS_TEXTURE) || defined(HAS_COLOR)
    vec4 texel = read_texel();
    float coverage = clamp(texel.a * u_coverage.x + u_coverage.y, 0.0, 1.0);
#ifdef CUTOUT
    if (coverage == 0.0)
        discard;
#endif
    float alpha = coverage * u_opacity;
#ifdef BACKDROP
    o_color = vec4(u_backdrop + alpha * (texel.rgb * u_gain - u_loss), 1.0);
#else
    o_color = vec4(alpha * texel.rgb * u_gain, alpha);
#endif
#else
    o_color = u_fill;
#endif
}
