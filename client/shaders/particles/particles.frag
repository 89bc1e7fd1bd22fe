uniform sampler2D u_page;

in vec2 v_uv;
in vec4 v_color;
in vec4 v_haze;

out vec4 o_color;

void main() {
    vec4 texel = texture(u_page, v_uv) * v_color;
    vec3 color = texel.rgb + v_haze.rgb;
#ifdef CUTOUT
    if (texel.a < 0.5)
        discard;
    o_color = vec4(color, 1.0);
#else
    // Premultiplied, so that alpha-blended and additive particles can share a draw call.
    o_color = vec4(color, v_haze.a) * texel.a;
#endif
}
