#!/usr/bin/env python3
"""Draws the 16 px textures of the demo game's nodes."""

import math

from pixels import CLEAR, Image, fractal_noise, mix, shade, smooth_noise, white_noise
from skyshow_common import clamp, output

GRASS = ["#559a40", "#5fa645", "#69b04a", "#77ba52"]
DIRT = ["#6e4e38", "#7c5a40", "#8a6648", "#977352"]
STONE = ["#85868c", "#96979a", "#a6a6a6", "#b8b6b0"]
WOOD = ["#a87848", "#b48450", "#c0905a", "#c99c64"]
WATER = ["#2288c0a4", "#268ec4a4", "#2b96caa4", "#38a4d4a8"]
RAPIDS = ["#2a98d0b8", "#46b0e0bc", "#7ccdecc4", "#d0f0fad0"]
LAVA = ["#c8300c", "#ee5a12", "#ff8c1e", "#ffc640"]
FRAMES = 16

FLOWER = """
.......p.....
......pcp....
.......p.....
..p....s.....
.pcp...s...p.
..p....s..pcp
..s..l.s...p.
..s...ls...s.
..sl...s..ls.
l.s....sl..s.
.ls....s...sl
..s....s...s.
"""


def pick(palette, level):
    return palette[min(int(clamp(level) * len(palette)), len(palette) - 1)]


def tile(paint):
    return Image(16, 16, paint)


def mottle(palette, seed, grain=0.45):
    def paint(x, y):
        patches = fractal_noise(x / 16, y / 16, 4, 2, seed)
        return pick(palette, 0.5 + 1.2 * (patches - 0.5) + grain * (white_noise(x, y, seed + 9) - 0.5))
    return paint


def grass_side(x, y):
    fringe = 4 + int(3 * white_noise(x, 0, 4))
    return mottle(GRASS, 1)(x, y) if y < fringe else shade(mottle(DIRT, 2)(x, y), 0.8 if y == fringe else 1)


def courses(palette, length, mortar):
    """Staggered rows, four pixels high: bricks, planks or shingles."""
    def paint(x, y):
        along = (x + y // 4 % 2 * length // 2 + 3) % 16
        color = pick(palette, 0.75 * white_noise(along // length, y // 4, length) + 0.25 * white_noise(x // 2, y))
        return shade(color, mortar if y % 4 == 3 or along % length == 0 else 1.06 if y % 4 == 0 else 1)
    return paint


def leaves(palette, seed):
    return lambda x, y: CLEAR if white_noise(x, y, seed) < 0.16 else mottle(palette, seed, 0.8)(x, y)


def blades(tallest, count, seed, head=None):
    image = Image(16, 16)
    for blade in range(count):
        height, lean = int(tallest * (0.45 + 0.55 * white_noise(blade, 0, seed))), white_noise(blade, 1, seed) - 0.5
        for y in range(height):
            color = head if head and y > height - 4 else mix(GRASS[0], "#b4dc6c", y / tallest)
            image[int(2 + 12 * blade / count + 4 * lean * (y / tallest) ** 2), 15 - y] = color
    return image


def flower(petal, center):
    return Image(16, 16).paste(Image.from_text(FLOWER, {"p": petal, "c": center, "s": GRASS[0], "l": GRASS[3]}), 1, 4)


def on_rim(x, y, width=1):
    return min(x, y, 15 - x, 15 - y) < width


def glass(rim, pane):
    return lambda x, y: rim if on_rim(x, y) else "#ffffffd0" if (x + y, x // 3) in ((7, 1), (23, 4)) else pane


def lamp(x, y):
    if on_rim(x, y) or (on_rim(x, y, 3) and abs(x - 7.5) > 4 and abs(y - 7.5) > 4):
        return "#6a4a30"
    return pick(["#fffbe0", "#fff0b0", "#ffdc80", "#ffc058"], math.hypot(x - 7.5, y - 7.5) / 9)


def trapdoor(x, y):
    hole = x in (3, 4, 5, 6, 9, 10, 11, 12) and y in (3, 4, 5, 6, 9, 10, 11, 12)
    return CLEAR if hole else shade(mottle(WOOD, 8)(x, y), 0.78 if on_rim(x, y) else 1)


def torch(x, y):
    flame = math.hypot((x - 7.5) * 1.5, y - 3.5 if y > 3 else (y - 3.5) * 0.7)
    if flame < 3:
        return pick(["#fffbe0", "#ffdc60", "#ff8c1e"], flame / 3)
    return (WOOD[0] if x == 7 else DIRT[1]) if x in (7, 8) and y > 5 else CLEAR


def firefly(x, y):
    return "#ffffff%02x" % round(255 * clamp(1.4 - math.hypot(x - 7.5, y - 7.5) / 5.5) ** 2)


def still(palette, seed):
    """Two patterns that slide across each other, one tile in each loop."""
    def paint(x, y):
        u, v, t = x / 16, y % 16 / 16, y // 16 / FRAMES
        return pick(palette, 0.75 * (smooth_noise(u + t, v, 4, seed) + smooth_noise(u - t, 2 * v, 4, seed + 1)) - 0.25)
    return Image(16, 16 * FRAMES, paint)


def flowing(palette, seed):
    """Streaks that run down, one tile in each loop."""
    def paint(x, y):
        v = y % 16 / 16 - y // 16 / FRAMES
        return pick(palette, 1.1 * smooth_noise(x / 4, v + white_noise(x, 0, seed), 2, seed) - 0.05)
    return Image(16, 16 * FRAMES, paint)


def textures():
    tiles = {
        "grass": mottle(GRASS, 1), "grass_side": grass_side, "dirt": mottle(DIRT, 2), "stone": mottle(STONE, 3),
        "sand": mottle(["#e2cf9c", "#e9d7a6", "#efdfb1", "#f5e8bf"], 4, 0.9),
        "seabed": mottle(["#4c8c98", "#52939c", "#5899a0"], 5),
        "path": mottle(["#a88c62", "#b59a6e", "#c1a87c", "#cdb78e"], 6, 0.9),
        "bark": lambda x, y: pick(["#523a2a", "#624632", "#73543a"], white_noise(x, (y + 5 * x) % 16 // 6)),
        "log": lambda x, y: "#624632" if on_rim(x, y) else WOOD[int(max(abs(x - 7.5), abs(y - 7.5))) % 2 * 2],
        "planks": courses(WOOD, 16, 0.76),
        "bricks": courses(["#cfc6b8", "#dad2c4", "#e6dfd2"], 8, 0.78),
        "roof": courses(["#b04838", "#c05640", "#cc6648"], 4, 0.76),
        "leaves": leaves(["#2f7434", "#3c873a", "#4c9a40", "#66b04c"], 11),
        "blossom": leaves(["#dc7fa8", "#ec9cbc", "#f7b8cf", "#ffdce6"], 12),
        "needles": leaves(["#1e5440", "#276448", "#327452", "#44885c"], 13),
        "glass": glass("#d6ecf2", CLEAR),
        "glass_rose": glass("#c8386ce0", "#f0508c80"),
        "glass_amber": glass("#d8901ce0", "#ffbc3880"),
        "glass_teal": glass("#169c98e0", "#28d0c080"),
        "lamp": lamp, "trapdoor": trapdoor, "torch": torch, "firefly": firefly,
        "glowstone": mottle(["#d8882c", "#f4b648", "#ffde80", "#fff8d0"], 14, 0.7),
    }
    return {name: tile(paint) for name, paint in tiles.items()} | {
        "tuft": blades(9, 8, 1), "reeds": blades(16, 5, 2, "#7a5032"),
        "poppy": flower("#ee4438", "#502028"), "daisy": flower("#ffffff", "#ffcc30"),
        "cornflower": flower("#6a88ff", "#e0e8ff"),
        "water": still(WATER, 20), "water_flowing": flowing(RAPIDS, 22),
        "lava": still(LAVA, 24), "lava_flowing": flowing(LAVA, 26),
    }


if __name__ == "__main__":
    for name, texture in textures().items():
        texture.save(output("skyshow_island", "textures", f"island_{name}.png"))
