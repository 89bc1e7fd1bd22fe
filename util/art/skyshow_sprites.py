#!/usr/bin/env python3
"""Paints the demo game's gradients, sprites, and the textures of its models."""

import math

from pixels import Image, mix, white_noise
from skyshow_common import clamp, dot, ease, fractal, noise, output, ramp, save_smooth, unit

RING_INNER, RING_OUTER = 1.3, 2.25  # In planet radii.
SUNLIGHT = unit(-0.85, 0.62, -0.5)  # Sky meshes are unlit, so the planet's light and shadows are painted on.

# Colours by height, which is -1 straight down and 1 straight up.
GRADIENTS = {
    "haze": {0.01: "#ffffffff", 0.06: "#ffffff90", 0.14: "#ffffff30", 0.28: "#ffffff00"},
    "twilight": {0.01: "#f2b49aff", 0.06: "#eb9c9cec", 0.15: "#b07cc0a8", 0.28: "#6a70d050", 0.45: "#4068d024",
                 0.7: "#2848a000"},
    "sunset": {0.01: "#ffc48c", 0.1: "#f9a888", 0.24: "#c996b0", 0.45: "#6f88c4", 0.7: "#3f66ae", 1: "#2a4a90"},
    "polar_night": {0.01: "#1c4652", 0.15: "#0f2c44", 0.45: "#081530", 1: "#040818"},
    "furnace": {0.01: "#ff8a2aff", 0.1: "#ff5a14b0", 0.3: "#d0200a48", 0.6: "#80080000"},
}
CLOUD_BELTS = ramp({0.2: "#9c5240", 0.38: "#dd9560", 0.5: "#f6d6a0", 0.6: "#fff3da", 0.8: "#86b4c0"})
WHIRL = ramp({0: "#fff0ff", 0.14: "#ff9af0", 0.38: "#9a4cff", 0.68: "#2f6cff", 1: "#10c8d8"})
AURORA = ramp({0: "#b0ffa0", 0.12: "#38ff78", 0.36: "#10d890", 0.6: "#7050e8", 1: "#f030a0"})


def white(alpha):
    return 255, 255, 255, 255 * alpha


def gradient(stops):
    color_at = ramp(stops)
    return Image(1, 256, lambda _, row: color_at(1 - (row + 0.5) / 128))


def square(size, paint):
    """paint(x, y) with both in -1..1 and y up."""
    return Image(size, size, lambda x, y: paint((2 * x + 1) / size - 1, 1 - (2 * y + 1) / size))


def sheet(width, height, paint):
    """paint(u, v) with both in 0..1, from the top left."""
    return Image(width, height, lambda x, y: paint((x + 0.5) / width, (y + 0.5) / height))


def glow(x, y):
    distance = math.hypot(x, y)
    return white(ease(1, 0, distance) / (1 + 9 * distance**2))


def sun(x, y):
    distance = math.hypot(x, y)
    return white(ease(1, 0.2, distance) ** 2 * 0.6 + ease(0.3, 0.26, distance))


def sparkle(x, y):
    spikes = math.exp(-22 * min(abs(x), abs(y))) * ease(1, 0, max(abs(x), abs(y)))
    return white(1.5 * spikes + 1.3 * math.exp(-26 * (x * x + y * y)) + 0.2 * ease(0.7, 0, math.hypot(x, y)))


def star(color, strength):
    return square(8, lambda x, y: mix(color + "00", color, clamp(strength * ease(1, 0.1, math.hypot(x, y)))))


def eclipse(x, y):
    """A black disc in a streaming corona."""
    distance = math.hypot(x, y)
    streams = fractal(4 * x / distance, 4 * y / distance, 1.2 * distance, 4, 0.65)
    beyond = max(distance - 0.34, 0)
    corona = math.exp(-beyond / (0.03 + 0.5 * streams**2)) * ease(1, 0.6, distance)
    level = 255 * ease(0.333, 0.345, distance)
    return level, level * (0.55 + 0.45 * corona**2), level * (0.4 + 0.55 * corona**4), 255 * corona


def moon_phases(size=96):
    """Eight phases in four columns, from a young crescent to an old one."""
    craters = [(unit(*(white_noise(index, axis, 3) - 0.5 for axis in range(3))), 0.07 + 0.2 * white_noise(index, 5)**3)
               for index in range(70)]

    def phase(light):
        def paint(x, y):
            x, y = x * 1.06, y * 1.06
            normal = unit(x, y, -math.sqrt(max(1 - x * x - y * y, 0)))
            ground = 0.62 + 0.38 * ease(0.36, 0.6, fractal(2 * x, 2 * y, 2 * normal[2], 4, 0.6))
            for center, radius in craters:
                across = math.dist(normal, center) / radius
                ground += 0.14 * ease(0.35, 0, abs(across - 1)) - 0.12 * ease(0.95, 0.6, across)
            lit = ease(-0.08, 0.3, dot(normal, light))
            return *mix("#242e60", [250 * ground] * 3, lit)[:3], 255 * ease(1.02, 0.98, math.hypot(x, y))
        return square(size, paint)

    image = Image(4 * size, 2 * size)
    for index in range(8):
        turn = math.radians(60 + index * 240 / 7)
        image.paste(phase((math.sin(turn), 0, math.cos(turn))), index % 4 * size, index // 4 * size)
    return image


def ring_density(radius):
    t = (radius - RING_INNER) / (RING_OUTER - RING_INNER)
    gaps = ease(0.015, 0.04, abs(t - 0.64)) * ease(0.002, 0.014, abs(t - 0.88))
    return clamp(0.1 + 1.25 * fractal(14 * t, 0.3, 5, 3, 0.7)) * ease(0, 0.22, t) * ease(1, 0.95, t) * gaps


def on_globe(u, v):
    return math.sin(math.pi * v) * math.cos(math.tau * u), math.cos(math.pi * v), \
        math.sin(math.pi * v) * math.sin(math.tau * u)


def planet(u, v):
    x, y, z = on_globe(u, v)
    eddies = fractal(5 * x, 11 * y, 5 * z, 4, 0.55)
    belts = CLOUD_BELTS(fractal(0.25 * x, 5.5 * y + 0.55 * eddies, 0.25 * z + 3, 4, 0.6))
    lit = ease(-0.12, 0.7, dot((x, y, z), SUNLIGHT))
    if y < 0:
        to_rings = -y / SUNLIGHT[1]
        lit *= 1 - 0.75 * ring_density(math.hypot(x + to_rings * SUNLIGHT[0], z + to_rings * SUNLIGHT[2]))
    return [night + (day - night) * lit**bias for night, day, bias in zip((18, 24, 66), belts, (0.7, 0.9, 1))]


def rings(u, v):
    radius = RING_INNER + u * (RING_OUTER - RING_INNER)
    along = dot((radius * math.cos(math.tau * v), 0, radius * math.sin(math.tau * v)), SUNLIGHT)
    lit = ease(0.94, 1.04, math.sqrt(radius**2 - min(along, 0) ** 2))
    ice = mix("#e8b088", "#fff6e4", ease(0.25, 0.7, noise(9 * u, 2, 8)))
    return *mix("#1a2250", ice, lit)[:3], 255 * ring_density(radius)


def whirl(u, v):
    """u goes round the funnel, and v from its throat to its mouth. Both ends are clear, since the texture wraps."""
    x, y = math.cos(math.tau * u), math.sin(math.tau * u)
    arms = ease(0.36, 0.8, fractal(2.4 * x, 2.4 * y, 4 * v, 5, 0.66))
    return *WHIRL(v)[:3], 255 * (arms + 0.4 * ease(0.35, 0, v)) * ease(1, 0.6, v) * ease(0.01, 0.04, v)


def curtain(u, v):
    height = 1 - v
    rays = fractal(90 * u, 0.5 * height, 2, 3, 0.7)
    strength = (0.1 + 1.4 * rays) * (0.5 + 0.5 * ease(0.25, 0.7, noise(13 * u, 4, 4)))
    fade = ease(0, 0.11, height) * math.exp(-height / (0.14 + 0.5 * rays)) * ease(1, 0.6, height)
    return *AURORA(height)[:3], 255 * strength * fade * ease(0.5, 0.34, abs(u - 0.5))


def lightning(width=256, height=384):
    light = [[0] * width for _ in range(height)]

    def dab(x, y, strength):
        for row in range(max(int(y) - 12, 0), min(int(y) + 13, height)):
            for column in range(max(int(x) - 12, 0), min(int(x) + 13, width)):
                distance = math.hypot(column - x, row - y)
                core, halo = ease(0.9 + 1.3 * strength, 0.2, distance), ease(12, -4, distance)
                light[row][column] = max(light[row][column], strength * (1.4 * core + 0.3 * halo) * ease(0, 60, y))

    def fork(x, y, drift, strength, seed):
        is_trunk = seed == 1
        while y < height - 1 and strength > 0.04:
            x += drift + 1.2 * (white_noise(int(y / 17), seed) - 0.5) + 1.5 * (white_noise(int(y / 4), seed, 2) - 0.5)
            y, strength = y + 0.5, strength - (0 if is_trunk else 0.002)
            dab(x, y, strength)
            if seed < 100 and white_noise(int(2 * y), seed, 3) < (0.011 if is_trunk else 0.006):
                fork(x, y, (0.2 + 0.3 * white_noise(int(y), seed, 1)) * (-1) ** int(y), strength * 0.6,
                     seed * 20 + int(y) % 20)

    fork(width / 2, 0, 0, 1, 1)
    return Image(width, height, lambda x, y: white(light[y][x] * ease(0.5, 0.4, abs(x / width - 0.5))))


def hull(x, y):
    """Plates in the top half, with a row of windows; solar cells in the bottom half."""
    if y >= 16:
        return "#9fb4d8" if x % 8 == 0 or y in (16, 31) else mix("#1c3a9a", "#3f7be0", white_noise(x // 8, y // 4))
    if y in (7, 8) and x % 8 in (3, 4, 5):
        return "#ffd970"
    return "#8d93ad" if x == 0 or y in (0, 15) else mix("#cfd3e6", "#ffffff", white_noise(x // 8, y // 5))


def textures():
    return {name: gradient(stops) for name, stops in GRADIENTS.items()} | {
        "glow": square(128, glow),
        "sun": square(128, sun),
        "sparkle": square(48, sparkle),
        "star_white": star("#ffffff", 1.2),
        "star_blue": star("#a8c8ff", 0.8),
        "star_amber": star("#ffd0a0", 0.6),
        "star_faint": star("#d8e0ff", 0.35),
        "eclipse": square(256, eclipse),
        "moon": moon_phases(),
        "planet": sheet(512, 320, planet),
        "rings": sheet(192, 256, rings),
        "whirl": sheet(384, 160, whirl),
        "curtain": sheet(512, 64, curtain),
        "lightning": lightning(),
        "hull": Image(32, 32, hull),
    }


if __name__ == "__main__":
    for texture_name, texture in textures().items():
        save_smooth(texture, output("skyshow", "textures", f"{texture_name}.png"))
