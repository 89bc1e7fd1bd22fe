#!/usr/bin/env python3
"""Paints the demo game's skyboxes. A colour depends on direction alone, so the faces meet without seams.

It takes a minute or so. To paint only some boxes, name them as arguments.
"""

import math
import sys

from pixels import Image
from skyshow_common import clamp, dot, ease, fractal, output, ramp, save_smooth, unit

# The direction through each face, at `right` and `up` in -1..1, in the order of a box's textures.
FACES = [
    lambda right, up: (-up, 1, -right),
    lambda right, up: (up, -1, -right),
    lambda right, up: (1, up, -right),
    lambda right, up: (-1, up, right),
    lambda right, up: (-right, up, -1),
    lambda right, up: (right, up, 1),
]
BOTTOM = 1

CUMULUS = ramp({0: "#5d5590", 0.35: "#9a76a6", 0.65: "#f0a79c", 0.85: "#ffdcb4", 1: "#fff6dc"})
GAS = ramp({0: "#03040e", 0.18: "#0d0f30", 0.4: "#3a1a63", 0.62: "#a5357f", 0.82: "#f58a72", 1: "#ffeccb"})
COLD_GAS = ramp({0: "#000000", 0.35: "#05203f", 0.7: "#0f7196", 1: "#7fe6e0"})
GALACTIC_POLE = unit(0.5, 0.83, -0.34)
NEBULA_HEART = unit(-0.22, 0.5, 1)


def on_deck(x, y, z, scale):
    """Where a direction meets a layer of cloud that curves down to the horizon."""
    return x * scale / (y + 0.2), z * scale / (y + 0.2)


def billows(u, v, seed):
    """How thick the cloud is, and how much thinner it gets towards the horizon, where the light comes from."""
    thickness = fractal(u, v, seed, 6, 0.52)
    outwards = 1 + 0.16 / math.hypot(u, v, 0.8)
    return thickness, thickness - fractal(u * outwards, v * outwards, seed, 4, 0.52)


def cumulus(x, y, z):
    if y > 0:
        thickness, slope = billows(*on_deck(x, y, z, 3), 4.5)
        body = thickness - 0.49 - 0.08 * ease(0.15, 0.6, y)
        alpha = ease(0, 0.09, body) * ease(0.01, 0.14, y)
        if alpha > 0.01:
            return *CUMULUS(0.76 - 3.1 * body + 3.2 * slope)[:3], 255 * alpha
    return *CUMULUS(0.7)[:3], 0


def cirrus(x, y, z):
    if y <= 0:
        return 255, 255, 255, 0
    u, v = on_deck(x, y, z, 1.5)
    patches = fractal(u, v, 20, 3)
    strands = fractal(0.9 * u + 0.5 * v, 5 * v - 2 * u + 3 * patches, 9, 4, 0.62)
    return 255, 255, 255, 255 * ease(0.4, 0.78, patches) * ease(0.3, 0.8, strands) * ease(0.02, 0.22, y)


def overcast(x, y, z):
    level = 0.62
    if y > 0:
        u, v = on_deck(x, y, z, 2.5)
        swirl = 0.3 * fractal(u, v, 31, 2)
        thickness, slope = billows(u + swirl, v - swirl, 12.5)
        gaps = ease(0.47, 0.27, thickness)
        level += (0.4 - 0.9 * (thickness - 0.5) + 1.7 * slope + 0.38 * gaps - 0.12 * y - level) * ease(0, 0.16, y)
    return [255 * clamp(level)] * 3


def nebula(x, y, z):
    """A band of glowing gas round the sky, brightest to the north, and crossed by lanes of dust."""
    warp = fractal(2.2 * x, 2.2 * y, 2.2 * z + 40, 3) - 0.5
    band = math.exp(-((dot((x, y, z), GALACTIC_POLE) + 0.5 * warp) / 0.34) ** 2)
    if band < 0.004:
        return GAS(0.04)
    heart = math.exp(5 * (dot((x, y, z), NEBULA_HEART) - 1))
    x, y, z = 3.4 * x + 1.6 * warp, 3.4 * y - 1.6 * warp, 3.4 * z + warp
    gas, dust = fractal(x, y, z, 6, 0.6), fractal(1.3 * x + 18, 1.3 * y, 1.3 * z, 5, 0.62)
    clear = 1 - 0.8 * ease(0.46, 0.7, dust)
    warm = GAS(0.04 + math.tanh(band * (0.6 + 0.55 * heart) * (2.1 * gas - 0.36) * clear))
    cold = COLD_GAS(math.tanh((band - 0.004)**0.5 * (1 - 0.45 * heart) * ease(0.66, 0.24, dust) * (1.7 - 1.5 * gas)))
    return [255 - (255 - a) * (255 - b) / 255 for a, b in zip(warm[:3], cold)]


# Name: painter, pixels along an edge, and whether there is anything to see below the horizon.
BOXES = {
    "cumulus": (cumulus, 512, False),
    "cirrus": (cirrus, 384, False),
    "overcast": (overcast, 448, False),
    "nebula": (nebula, 448, True),
}


def face(paint, direction, size):
    """Edge texels lie on the cube's edges, so that two faces agree there exactly."""
    step = 2 / (size - 1)
    return Image(size, size, lambda x, y: paint(*unit(*direction(x * step - 1, 1 - y * step))))


if __name__ == "__main__":
    for name in sys.argv[1:] or BOXES:
        painter, edge, has_bottom = BOXES[name]
        for index, through in enumerate(FACES):
            image = face(painter, through, edge if has_bottom or index != BOTTOM else 2)
            save_smooth(image, output("skyshow", "textures", f"{name}_{index + 1}.png"))
