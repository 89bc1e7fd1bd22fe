// variant: SIDES
// variant: FOG

// x and z in cells, whether at the top, and the face.
layout(location = 0) in ivec4 a_vertex;

uniform mat4 u_clip_from_relative;
uniform vec2 u_corner;
uniform float u_cell_size;
uniform vec2 u_heights;

#ifdef SIDES
uniform vec3 u_side_shades[4];
out vec3 v_shade;
#endif
#ifdef FOG
out vec3 v_from_eye;
#endif

void main() {
    vec2 across = u_corner + vec2(a_vertex.xy) * u_cell_size;
    vec3 from_eye = vec3(across.x, a_vertex.z == 0 ? u_heights.x : u_heights.y, across.y);
    gl_Position = u_clip_from_relative * vec4(from_eye, 1.0);
#ifdef SIDES
    v_shade = u_side_shades[2 * (a_vertex.w - 1) + a_vertex.z];
#endif
#ifdef FOG
    v_from_eye = from_eye;
#endif
}
