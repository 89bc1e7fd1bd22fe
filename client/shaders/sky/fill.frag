// variant: PICTURE

uniform vec4 u_fill;
uniform sampler2D u_picture;

out vec4 o_color;

void main() {
#ifdef PICTURE
    o_color = vec4(texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
#else
    o_color = u_fill;
#endif
}
