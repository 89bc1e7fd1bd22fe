// variant: TEXTURED

uniform sampler2D u_picture;

in vec2 v_uv;
in vec4 v_color;

out vec4 o_color;

void main() {
    o_color = vec4(v_color.rgb * v_color.a, v_color.a);
#ifdef TEXTURED
    o_color *= texture(u_picture, v_uv);
#endif
}
