// variant: CUTOUT | BLENDED

uniform sampler2D u_texture;

in vec2 v_uv;
in vec3 v_color;
#ifdef FOG
in vec3 v_haze;
#endif

out vec4 o_color;

void main() {
    vec4 texel = texture(u_texture, v_uv);
#ifdef CUTOUT
    if (texel.a < 0.5)
        discard;
#endif
    vec3 color = texel.rgb * v_color;
#ifdef FOG
    color += v_haze;
#endif
#ifdef BLENDED
    o_color = vec4(color, texel.a);
#else
    o_color = vec4(color, 1.0);
#endif
}
