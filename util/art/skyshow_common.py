"""What the demo game's art generators share: folders, ramps, 3D noise and a tighter PNG."""

import math
import struct
import zlib
from bisect import bisect
from pathlib import Path

from pixels import rgba, white_noise

MODS = Path(__file__).resolve().parents[2] / "games" / "skyshow" / "mods"
LATTICE = [white_noise(index, 0, 7) for index in range(32768)]


def output(mod, folder, name):
    path = MODS / mod / folder
    path.mkdir(parents=True, exist_ok=True)
    return path / f"skyshow_{name}"


def clamp(value):
    return 0 if value < 0 else 1 if value > 1 else value


def ease(start, end, value):
    """Goes smoothly from 0 to 1 as the value goes from start to end."""
    t = clamp((value - start) / (end - start))
    return t * t * (3 - 2 * t)


def dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def unit(x, y, z):
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def ramp(stops):
    """A function from a position to a colour, from {position: colour}."""
    places = sorted(stops)
    colors = [rgba(stops[place]) for place in places]

    def color_at(position):
        after = min(max(bisect(places, position), 1), len(places) - 1)
        t = clamp((position - places[after - 1]) / (places[after] - places[after - 1]))
        return [a + (b - a) * t for a, b in zip(colors[after - 1], colors[after])]

    return color_at


def noise(x, y, z):
    """Smooth values in 0..1 that change over a distance of 1."""
    i, j, k = math.floor(x), math.floor(y), math.floor(z)
    x, y, z = x - i, y - j, z - k
    x, y, z = x * x * (3 - 2 * x), y * y * (3 - 2 * y), z * z * (3 - 2 * z)
    row, plane = 181, 1021  # Any steps will do, as long as they are odd and unrelated.
    near, far = i + j * row + k * plane, i + j * row + (k + 1) * plane
    a, b = LATTICE[near & 32767], LATTICE[near + 1 & 32767]
    c, d = LATTICE[near + row & 32767], LATTICE[near + row + 1 & 32767]
    e, f = LATTICE[far & 32767], LATTICE[far + 1 & 32767]
    g, h = LATTICE[far + row & 32767], LATTICE[far + row + 1 & 32767]
    a, c, e, g = a + (b - a) * x, c + (d - c) * x, e + (f - e) * x, g + (h - g) * x
    a, e = a + (c - a) * y, e + (g - e) * y
    return a + (e - a) * z


def fractal(x, y, z, octaves, roughness=0.5):
    """Noise with finer detail added. Each octave is turned, so that the lattice doesn't show."""
    total, weight, weights = 0, 1, 0
    for _ in range(octaves):
        x, y, z = 0.8 * y + 0.6 * z + 3.1, -0.8 * x + 0.36 * y - 0.48 * z + 1.7, -0.6 * x - 0.48 * y + 0.64 * z
        total += weight * noise(x, y, z)
        weights += weight
        x, y, z, weight = 2.1 * x, 2.1 * y, 2.1 * z, weight * roughness
    return total / weights


def save_smooth(image, path):
    """Like Image.save, but far smaller for soft pictures: no unused channels, and rows stored as differences."""
    pixels = [pixel for row in image.rows for pixel in row]
    grey, opaque = all(r == g == b for r, g, b, _ in pixels), all(pixel[3] == 255 for pixel in pixels)
    channels = ([0] if grey else [0, 1, 2]) + ([] if opaque else [3])
    lines, above = [], bytes(image.width * len(channels))
    for row in image.rows:
        line = bytes(pixel[channel] for pixel in row for channel in channels)
        left = bytes(len(channels)) + line
        lines.append(b"\3" + bytes(value - (a + b) // 2 & 255 for value, a, b in zip(line, left, above)))
        above = line
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    header = struct.pack(">II5B", image.width, image.height, 8, (0 if grey else 2) + (0 if opaque else 4), 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + packer.compress(b"".join(lines)) + packer.flush(), b"IEND"]
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks))
