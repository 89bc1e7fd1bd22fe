#!/usr/bin/env python3
"""Draws the default sky's textures into client/textures."""

import math
from pathlib import Path

from pixels import CLEAR, Image

GROUND = -0.02  # Heights on the sky's cube, which runs from -1 to 1.
HAZE_TOP = 0.45
SIDE_ROWS = 100  # Puts the ground on the edge of a texel, and the haze's top on the centre of one.

# Elliptical lobes from back to front, fitted to give the look of Luanti's glow:
# peak alpha, centre row, radius across, radius up, steepness of the rim, green.
GLOW_LOBES = [
    (0.168, 162.0, 252.0, 143.6, 24.0, 0.27),
    (0.099, 31.3, 56.1, 21.1, 6.8, 0.15),
    (0.120, 15.6, 34.1, 10.3, 1.9, 0.09),
    (0.194, 30.3, 24.0, 15.6, 0.9, 1.02),
]
GLOW_LAST_ROW = 35


def white(alpha):
    return (255, 255, 255, 255 * alpha)


def side(alpha_at):
    """One side of a box, with an alpha that depends on height alone."""
    return Image(1, SIDE_ROWS, lambda _, y: white(alpha_at(1 - 2 * (y + 0.5) / SIDE_ROWS)))


def glow(x, y):
    alpha = green = 0
    for peak, row, across, up, steepness, lobe_green in GLOW_LOBES:
        share = peak * math.exp(-(((x - 119.5) / across) ** 2 + ((y - row) / up) ** 2) ** steepness)
        alpha += share * (1 - alpha)
        green += share * (lobe_green - green)
    return (255, 255 * green / alpha, 0, 255 * alpha) if y <= GLOW_LAST_ROW and alpha > 0.002 else CLEAR


def squares(width, *layers):
    """Each layer is a square's first texel, the one past its last, and its colour. Later ones are in front."""
    def paint(x, y):
        return next((color for first, end, color in reversed(layers) if first <= min(x, y) and max(x, y) < end), CLEAR)

    return Image(width, width, paint)


def textures():
    outer, middle = 12, 48  # A halo of 5%, then one of 15% over it.
    moon = (128, 145, 166)
    return {
        "sunrisebg": Image(240, 40, glow),
        "welkin_clear": Image(1, 1),
        "welkin_white": Image(1, 1, lambda x, y: white(1)),
        "welkin_horizon": side(lambda height: (HAZE_TOP - height) / (HAZE_TOP - GROUND)),
        "welkin_ground": side(lambda height: height < GROUND),
        "welkin_sun_halo": squares(34, (0, 34, white(outer / 255)), (5, 29, white(middle / 255)), (7, 27, white(1))),
        "welkin_sun_core": squares(34, (10, 24, white(1))),
        "welkin_moon": squares(38, (0, 38, (*moon, outer)), (6, 32, (*moon, middle)), (9, 29, moon),
                               (13, 29, (217, 223, 230))),
    }


if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[2] / "client" / "textures"
    for name, image in textures().items():
        image.save(folder / f"{name}.png")
