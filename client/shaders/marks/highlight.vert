// variant: HALO

layout(location = 0) in vec4 a_clip;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec3 a_color;

out vec2 v_uv;
flat out vec3 v_color;

void main() {
    gl_Position = a_clip;
    v_uv = a_uv;
    v_color = a_color;
}
