// The turns that each of four oscillators has made, 0..1.
uniform vec4 u_wave_phases;
// How far a liquid's surface may sink, in nodes.
uniform float u_wave_height;

// `kind` is a mesh::Wave. The pattern repeats every 256 nodes, so it has no seam where positions wrap.
vec3 wave_offset(int kind, uvec3 position) {
    vec3 turns = vec3(ivec3(position & 0x7ffffffu)) * (nodes_per_unit / 256.0);
    vec4 along = vec4(dot(turns, vec3(5, 3, 7)), dot(turns, vec3(-9, 2, 4)),
                      dot(turns, vec3(11, 0, 29)), dot(turns, vec3(-23, 0, 17)));
    vec4 wave = sin(6.2831853 * (along + u_wave_phases));
    if (kind == 1)
        return vec3(0.04 * (wave.x + wave.y), 0.005 * wave.z, 0.06 * wave.x - 0.04 * wave.y + 0.02 * wave.w);

    // A surface sinks by no more than there is liquid under it, so it never leaves its cell.
    float depth = 1.0 - fract(0.5 - turns.y * 256.0);
    float reach = kind == 2 ? min(u_wave_height, 0.9 * depth) : kind == 3 ? u_wave_height : 0.0;
    return vec3(0.0, -reach * (0.5 + 0.25 * (wave.z + wave.w)), 0.0);
}
