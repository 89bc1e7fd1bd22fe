uniform vec3 u_fog_color;
// Clarity is x - y * distance: 1 where the fog starts, and 0 where it hides all.
uniform vec2 u_fog_ramp;
// Thin fog is more saturated: its colour times its hue to the power of twice the clarity. These are the terms of a
// parabola through that, as pow is slow on software GL.
uniform vec3 u_fog_linear;
uniform vec3 u_fog_square;

float clarity_at(vec3 from_eye) {
    return clamp(u_fog_ramp.x - u_fog_ramp.y * length(from_eye), 0.0, 1.0);
}

// What fog adds to a colour that has been multiplied by the clarity.
vec3 haze_at(float clarity) {
    return (1.0 - clarity) * (u_fog_color + clarity * (u_fog_linear + clarity * u_fog_square));
}

vec3 fogged(vec3 color, vec3 from_eye) {
    float clarity = clarity_at(from_eye);
    return color * clarity + haze_at(clarity);
}
