// What is drawn. With none of these, it is a box or a sprite.
// variant: STARS | GRADIENT | MESH | SKINNED
// Where texels come from: vertex colours, a texture, or one cell of it. With none of these, all are u_fill.
// variant: COLORED | TEXTURED | SHEET
// CUTOUT keeps clear texels out of the depth buffer. BACKDROP blends with a known colour, in place of the framebuffer.
// VERBATIM shows opaque, untinted texels as they are.
// variant: CUTOUT | BACKDROP | VERBATIM

#if defined(MESH) || defined(SKINNED)
#define IS_MESH
#endif
#if defined(TEXTURED) || defined(SHEET)
#define HAS_TEXTURE
#endif
// Otherwise the result is linear across each triangle, and the vertices work it out.
#if defined(HAS_TEXTURE) || defined(IS_MESH)
#define SHADES_PIXELS
#endif

// Constants reach the pixels as flat varyings, because llvmpipe fetches a uniform again for every few pixels.
#ifdef SHADES_PIXELS
flat VARYING vec2 v_coverage;
flat VARYING vec4 v_gain;
#ifdef BACKDROP
flat VARYING vec3 v_loss;
flat VARYING vec3 v_backdrop;
#endif
#endif

#if defined(COLORED) || defined(IS_MESH)
VARYING vec4 v_color;
#elif !defined(HAS_TEXTURE)
flat VARYING vec4 v_color;
#endif

#ifdef HAS_TEXTURE
#ifdef GRADIENT
VARYING vec3 v_direction;
flat VARYING vec4 v_ramp; // The texture coordinates of its middle, and the way from there to its upper end.
#else
VARYING vec2 v_uv;
#endif
#ifdef SHEET
flat VARYING vec4 v_cell_limits;
#endif
#endif

// `rule` is a scale and an offset, which keep, cut or ignore the texel's alpha.
float coverage_of(vec4 texel, vec2 rule) {
    return clamp(texel.a * rule.x + rule.y, 0.0, 1.0);
}

// Premultiplied, so that each blending mode is only a pair of blend factors. The gain's alpha is the opacity.
vec4 shade(vec4 texel, float coverage, vec4 gain) {
    return coverage * vec4(texel.rgb, 1.0) * gain;
}

vec4 shade_over(vec4 texel, float coverage, vec4 gain, vec3 loss, vec3 backdrop) {
    return vec4(backdrop + coverage * (texel.rgb * gain.rgb - loss), 1.0);
}
