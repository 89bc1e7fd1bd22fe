#!/usr/bin/env python3
"""Draws, into client/textures, the textures that servers expect every client to have."""

import math
from pathlib import Path

from pixels import CLEAR, Image, mix, shade, smooth_noise, white_noise

SKIN = "#d9a07a"

QUESTION_MARK = """
.####.
##..##
....##
...##.
..##..
..##..
......
..##..
"""

HEART = """
............
..ooo..ooo..
.orrroorrro.
orwwrrrrrrdo
orwrrrrrrrdo
orrrrrrrrrdo
.orrrrrrrdo.
..orrrrrdo..
...orrrdo...
....ordo....
.....oo.....
............
"""

# The left half; the right mirrors it.
PLAYER = """
.....hhh
....hhhh
....hfff
....ffef
....ffff
....ffff
.....fff
......ff
..tttttt
.ttttttt
.ttttttt
.ttutttt
.ttutttt
.ttutttt
.ttutttt
.ssutttt
.ss.tttt
.ss.bbbb
.ss.llll
....llll
....lll.
....lll.
....lll.
....lll.
....lll.
....lll.
....lll.
....lll.
....lll.
....bbb.
...bbbb.
...bbbb.
"""


def depth(x, y):
    """How far a pixel of a 16x16 image is from its edge."""
    return min(x, y, 15 - x, 15 - y)


def hazard(color, inset=0):
    """A question mark in a striped frame."""
    def paint(x, y):
        if depth(x, y) < inset:
            return CLEAR
        if depth(x, y) < inset + 2:
            return "#f2e9d8" if (x + y) // 2 % 2 else shade(color, 0.5)
        return color

    return Image(16, 16, paint).paste(Image.from_text(QUESTION_MARK, {"#": "#ffffff"}), 5, 4)


def crossed_box(color, background):
    return Image(16, 16, lambda x, y: color if depth(x, y) == 0 or x in (y, 15 - y) else background)


def cracks(stages=5, arms=7):
    """Jagged arms that spread from the middle, one stage below another."""
    strip = Image(16, 16 * stages)
    for stage in range(stages):
        frame = Image(16, 16)
        for arm in range(min(arms, 3 + stage)):
            x = y = 8.0
            for step in range(3 + 2 * stage):
                angle = arm * 2.4 + 1.8 * (white_noise(arm, step // 2) - 0.5)
                frame[math.floor(x), math.floor(y)] = (18, 14, 12, 225 - 9 * step)
                x, y = x + math.cos(angle), y + math.sin(angle)
        strip.paste(frame, 0, 16 * stage)
    return strip


def bubble(x, y):
    distance = math.hypot(x - 5.5, y - 5.5)
    if distance > 5.3:
        return CLEAR
    if distance > 4.2:
        return "#1f5fa8"
    return "#ffffff" if math.hypot(x - 4, y - 3.5) < 1.3 else mix("#bfe6ffc0", "#4fa3f0e0", (x + y) / 18)


def hand(x, y):
    """Extruded and stretched, this is a forearm seen from behind."""
    if not 5 <= x < 11 or y < 7:
        return CLEAR
    return shade(SKIN, 1.06 - 0.025 * (x - 5) - 0.04 * white_noise(x, y // 2))


def puff(x, y):
    density = 1 - math.hypot(x - 7.5, y - 7.5) / (6 + 2.5 * smooth_noise(x / 16, y / 16, 4))
    return (*shade("#c8c8c8", 1.1 - y / 40)[:3], min(density * 600, 230)) if density > 0 else CLEAR


def player(face, eye):
    palette = {"h": "#4a3020", "f": face, "e": eye, "s": SKIN, "t": "#3f7fb8", "u": "#2f608c", "l": "#3a3f52",
               "b": "#2a2018"}
    return Image.from_text(" ".join(row + row[::-1] for row in PLAYER.split()), palette)


def icon(*strokes, side=64):
    """White lines, each a list of points on a 16x16 grid."""
    segments = [pair for stroke in strokes for pair in zip(stroke, stroke[1:])]

    def distance(point, start, end):
        along = min(max(((point - start) / (end - start)).real, 0), 1)
        return abs(point - start - along * (end - start))

    def paint(x, y):
        point = complex(x + 0.5, y + 0.5) * 16 / side
        nearest = min(distance(point, complex(*start), complex(*end)) for start, end in segments)
        return 255, 255, 255, (1 - nearest) * side / 16 * 255

    return Image(side, side, paint)


def arc(x, y, radius, turns=1.0):
    angles = (math.tau * turns * i / 24 for i in range(25))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def coverage(distance):
    """Of a pixel whose centre lies this many pixels outside a shape."""
    return min(max(0.5 - distance, 0), 1)


def outlined(side, distance, fill, edge="#181c22"):
    """A shape with a dark edge. `distance` takes pixels from the middle, and is negative inside."""
    def paint(x, y):
        outside = distance(x + 0.5 - side / 2, y + 0.5 - side / 2)
        return *mix(edge, fill, coverage(outside))[:3], 255 * coverage(outside - 1.2)

    return Image(side, side, paint)


def pointer(x, y, size):
    """The distance to an arrowhead that points up."""
    return max(0.92 * abs(x) - 0.39 * (y + size), 0.8 * (y - size / 2) - 0.6 * abs(x))


def round_frame(x, y):
    """A ring, with a tooth that points north."""
    return min(abs(math.hypot(x, y) - 124.5) - 1, pointer(x, y + 117, 9))


def progress_bar(color):
    return Image(256, 48, lambda x, y: "#181c22" if min(x, y, 255 - x, 47 - y) < 3 else shade(color, 1.15 - y / 160))


def textures():
    tick = [(3, 8.5), (6.5, 12), (13, 4)]
    return {
        "blank": Image(1, 1),
        "unknown_node": hazard("#7a3fb0"),
        "unknown_item": hazard("#c2681e", inset=1),
        "unknown_object": hazard("#1f8a80"),
        "no_texture": Image(16, 16, lambda x, y: "#b8b8c0" if (x // 4 + y // 4) % 2 else "#78788a"),
        "no_texture_airlike": crossed_box("#b8b8c0", CLEAR),
        "air": Image(16, 16, lambda x, y: "#9fd4ff" if depth(x, y) == 1 and (x + y) % 4 < 2 else CLEAR),
        "ignore": crossed_box("#d04040", "#30303880"),
        "halo": Image(16, 16, lambda x, y: (255, 255, 255, 90 if depth(x, y) == 0 else 50)),
        "crack_anylength": cracks(),
        "heart": Image.from_text(HEART, {"o": "#4a0c14", "r": "#e5303f", "d": "#a81c30", "w": "#ffd6d6"}),
        "bubble": Image(12, 12, bubble),
        # Games that draw their own hearts rely on lost ones being invisible.
        "heart_gone": Image(1, 1),
        "bubble_gone": Image(1, 1),
        "wieldhand": Image(16, 16, hand),
        "smoke_puff": Image(16, 16, puff),
        "player": player(SKIN, "#202838"),
        "player_back": player("#4a3020", "#4a3020"),
        "clear": icon([(4, 4), (12, 12)], [(12, 4), (4, 12)]),
        "plus": icon([(8, 3), (8, 13)], [(3, 8), (13, 8)]),
        "search": icon(arc(6.5, 6.5, 4), [(9.5, 9.5), (13.5, 13.5)]),
        "refresh": icon(arc(8, 8, 5, turns=0.87), [(12.5, 2), (12.5, 5.5), (9, 5.5)]),
        "prev_icon": icon([(10, 3), (5, 8), (10, 13)]),
        "next_icon": icon([(6, 3), (11, 8), (6, 13)]),
        "start_icon": icon([(12, 3), (7, 8), (12, 13)], [(4, 3), (4, 13)]),
        "end_icon": icon([(4, 3), (9, 8), (4, 13)], [(12, 3), (12, 13)]),
        **{f"checkbox_{side}": icon(tick, side=side) for side in (16, 32, 64)},
        "progress_bar": progress_bar("#4f9ee0"),
        "progress_bar_bg": progress_bar("#343a46"),
        "logo": outlined(64, lambda x, y: max(math.hypot(x, y) - 28, 22 - math.hypot(x - 12, y + 8)), "#9fd4ff"),
        # The frames and the player's marker each span the whole minimap.
        "minimap_overlay_round": outlined(256, round_frame, "#d8dce4"),
        "minimap_overlay_square": outlined(256, lambda x, y: abs(max(abs(x), abs(y)) - 124) - 1, "#d8dce4"),
        "player_marker": outlined(256, lambda x, y: pointer(x, y, 9), "#ffd84a"),
        "object_marker_red": outlined(16, lambda x, y: math.hypot(x, y) - 5, "#e5303f"),
    }


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "client" / "textures"
    for name, image in textures().items():
        image.save(folder / f"{name}.png")
