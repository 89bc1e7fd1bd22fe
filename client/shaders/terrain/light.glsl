// What a surface's texture is multiplied by, given the light from the sky and from lamps.
vec3 lit(vec3 tint, vec3 sky, vec3 lamps) {
#ifdef WARM
    return tint * min(sky + lamps * (1.4 * vec3(255.0, 216.0, 140.0) / 255.0), 1.0);
#else
    vec3 color = tint * (sky + lamps * 1.04);
    // Luanti's look is a little blue in the dark.
    float mean = (color.r + color.g + color.b) / 3.0;
    color.b += max(min(0.27 * mean, 0.042 - 0.13 * mean), 0.0);
    return min(color, 1.0);
#endif
}

// The same with a lights::Texel. `baked` holds the shares of the sky and of lamps.
vec3 lit(vec3 tint, vec3 sky_color, vec2 baked, vec4 dynamic) {
    // Where a coloured lamp accounts for the baked light, its colour takes the place of white.
    float white = min(baked.y, 2.0 * (baked.y - dynamic.a));
    vec3 lamps = max(dynamic.rgb, white);
#ifdef WARM
    return lit(tint, sky_color * baked.x, lamps);
#else
    // The sky adds only what the day has over the lamps.
    return lit(tint, sky_color * max(baked.x + baked.y - max(lamps, baked.y), 0.0), lamps);
#endif
}
