uniform sampler2D u_halo;

in vec2 v_uv;
flat in vec3 v_color;

out vec4 o_color;

void main() {
    o_color = vec4(v_color, 1.0);
#ifdef HALO
    o_color *= texture(u_halo, v_uv);
#endif
}
