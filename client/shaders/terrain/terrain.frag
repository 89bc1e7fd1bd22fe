// variant: CUTOUT | BLENDED | CRACKED

uniform sampler2DArray u_tiles;
#ifdef CRACKED
uniform sampler2D u_cracks;
uniform float u_cracks_per_tile;
uniform float u_least_alpha;
#endif

in vec2 v_uv;
flat in float v_layer;
in vec3 v_color;
#ifdef LIGHTMAP
uniform sampler3D u_lightmap;
in vec3 v_in_lightmap;
in vec2 v_baked;
flat in vec3 v_sky;
#include "terrain/light.glsl"
#endif
#if defined(PIXEL_FOG)
in vec3 v_from_eye;
#include "fog.glsl"
#elif defined(VERTEX_FOG)
in vec3 v_haze;
#endif

out vec4 o_color;

void main() {
    vec4 texel = texture(u_tiles, vec3(v_uv, v_layer));
#ifdef CUTOUT
    if (texel.a < 0.5)
        discard;
#elif defined(CRACKED)
    texel = texture(u_cracks, v_uv * u_cracks_per_tile) * step(u_least_alpha, texel.a);
#endif
#ifdef LIGHTMAP
    vec3 color = texel.rgb * lit(v_color, v_sky, v_baked, texture(u_lightmap, v_in_lightmap));
#else
    vec3 color = texel.rgb * v_color;
#endif
#if defined(PIXEL_FOG)
    color = fogged(color, v_from_eye);
#elif defined(VERTEX_FOG)
    color += v_haze;
#endif
#if defined(BLENDED) || defined(CRACKED)
    o_color = vec4(color, texel.a);
#else
    o_color = vec4(color, 1.0);
#endif
}
