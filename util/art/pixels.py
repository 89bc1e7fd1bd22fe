"""Images, colours and noise for the art generators. The same call always gives the same pixels."""

import math
import struct
import zlib
from pathlib import Path

CLEAR = (0, 0, 0, 0)


def rgba(color):
    """Red, green, blue and alpha in 0..255, from "#rrggbb", "#rrggbbaa", or three or four numbers."""
    channels = bytes.fromhex(color[1:]) if isinstance(color, str) else color
    return tuple(min(max(round(value), 0), 255) for value in (*channels, 255)[:4])


def mix(first, second, amount):
    """The colour that lies `amount` (0..1) of the way from the first to the second."""
    return rgba([a + (b - a) * amount for a, b in zip(rgba(first), rgba(second))])


def shade(color, factor):
    """Darker or lighter, with the same alpha."""
    *rgb, alpha = rgba(color)
    return rgba([value * factor for value in rgb] + [alpha])


def white_noise(x, y, seed=0):
    """An unrelated value in 0..1 for each pair of integers."""
    bits = (x * 0x9E3779B1 + y * 0x85EBCA77 + seed * 0xC2B2AE3D + 1) & 0xFFFFFFFF
    for multiplier in (0x7FEB352D, 0x846CA68B):
        bits = (bits ^ bits >> 16) * multiplier & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32


def smooth_noise(u, v, cells, seed=0):
    """Values in 0..1 that change over 1 / cells, and tile as u and v go from 0 to 1."""
    x, y = math.floor(u * cells), math.floor(v * cells)
    across, down = (t * t * (3 - 2 * t) for t in (u * cells - x, v * cells - y))
    return sum(white_noise((x + i) % cells, (y + j) % cells, seed) * weight_x * weight_y
               for i, weight_x in enumerate((1 - across, across))
               for j, weight_y in enumerate((1 - down, down)))


def fractal_noise(u, v, cells, octaves=3, seed=0):
    """smooth_noise with finer detail added."""
    total = sum(smooth_noise(u, v, cells << i, seed + i) / 2**i for i in range(octaves))
    return total / (2 - 2 ** (1 - octaves))


class Image:
    """Pixels from the top left. image[x, y] reads and writes them; writes outside are dropped."""

    def __init__(self, width, height, paint=lambda x, y: CLEAR):
        self.width, self.height = width, height
        self.rows = [[rgba(paint(x, y)) for x in range(width)] for y in range(height)]

    @classmethod
    def from_text(cls, text, palette):
        """One word a row and one letter a pixel. Letters that the palette lacks are clear."""
        rows = text.split()
        return cls(len(rows[0]), len(rows), lambda x, y: palette.get(rows[y][x], CLEAR))

    def __getitem__(self, at):
        return self.rows[at[1]][at[0]]

    def __setitem__(self, at, color):
        x, y = at
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = rgba(color)

    def paste(self, other, left, top):
        """Copies the pixels that aren't clear, and returns this image."""
        for y, row in enumerate(other.rows):
            for x, color in enumerate(row):
                if color[3] > 0:
                    self[left + x, top + y] = color
        return self

    def save(self, path):
        """Writes a PNG."""
        def chunk(kind, body):
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        lines = b"".join(b"\0" + b"".join(map(bytes, row)) for row in self.rows)
        Path(path).write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
                               + chunk(b"IDAT", zlib.compress(lines, 9)) + chunk(b"IEND", b""))
