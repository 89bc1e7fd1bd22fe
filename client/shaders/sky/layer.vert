#define VARYING out
#include "sky/variants.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_color;
layout(location = 3) in uvec4 a_joints;
layout(location = 4) in vec4 a_weights;

uniform mat4 u_clip_from_sky;
uniform mat3 u_basis;
uniform vec3 u_origin;
uniform float u_clip_below;
uniform vec2 u_star_size;
uniform samplerBuffer u_joints;
uniform int u_first_joint;

uniform vec4 u_fill;
uniform vec2 u_gradient_axis;
uniform vec4 u_cell;        // Its corner and size in the sheet.
uniform vec4 u_cell_limits; // The centres of its outermost texels.
uniform vec2 u_coverage;
uniform vec4 u_gain;
uniform vec3 u_loss;
uniform vec3 u_backdrop;

#ifdef SKINNED
vec3 moved_by(uint joint) {
    int first = 4 * (u_first_joint + int(joint));
    mat4 matrix = mat4(texelFetch(u_joints, first), texelFetch(u_joints, first + 1), texelFetch(u_joints, first + 2),
                       texelFetch(u_joints, first + 3));
    return (matrix * vec4(a_position, 1.0)).xyz;
}
#endif

void place() {
    vec3 position = a_position;
#if defined(STARS)
    // A star is a square at the zenith, taken to its place by the shortest turn.
    vec2 side = vec2(a_uv.x - 0.5, 0.5 - a_uv.y) * u_star_size;
    vec3 corner = vec3(-side.x, 0.0, side.y);
    position += corner - (a_position + vec3(0.0, 1.0, 0.0)) * dot(a_position, corner) / max(1.0 + a_position.y, 1e-6);
#elif defined(SKINNED)
    position = moved_by(a_joints.x) * a_weights.x + moved_by(a_joints.y) * a_weights.y +
               moved_by(a_joints.z) * a_weights.z + moved_by(a_joints.w) * a_weights.w;
#endif
    vec3 in_sky = u_basis * position + u_origin;
    gl_Position = u_clip_from_sky * vec4(in_sky, 1.0);
    gl_ClipDistance[0] = in_sky.y - u_clip_below;
}

void pass_texture() {
#ifdef HAS_TEXTURE
#ifdef GRADIENT
    v_direction = a_position;
    v_ramp = vec4(u_cell.xy + 0.5 * u_cell.zw, 0.5 * u_cell.zw * u_gradient_axis);
#else
    v_uv = u_cell.xy + u_cell.zw * a_uv;
#endif
#ifdef SHEET
    v_cell_limits = u_cell_limits;
#endif
#endif
}

void pass_color() {
#ifdef SHADES_PIXELS
    v_coverage = u_coverage;
    v_gain = u_gain;
#ifdef BACKDROP
    v_loss = u_loss;
    v_backdrop = u_backdrop;
#endif
#ifdef IS_MESH
    v_color = a_color;
#endif
#else
#ifdef COLORED
    vec4 texel = a_color;
#else
    vec4 texel = u_fill;
#endif
#ifdef BACKDROP
    v_color = shade_over(texel, coverage_of(texel, u_coverage), u_gain, u_loss, u_backdrop);
#else
    v_color = shade(texel, coverage_of(texel, u_coverage), u_gain);
#endif
#endif
}

void main() {
    place();
    pass_texture();
    pass_color();
}
