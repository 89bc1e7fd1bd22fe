// variant: PICTURE

uniform sampler2D u_picture;

flat in vec4 v_fill;

out vec4 o_color;

void main() {
#ifdef PICTURE
    o_color = vec4(texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
#else
    o_color = v_fill;
#endif
}
