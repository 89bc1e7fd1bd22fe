#!/usr/bin/env python3
"""Builds the demo game's sky models. Points are in Luanti's space; each writer converts to its format's own."""

import json
import math
import struct
from collections import namedtuple

from pixels import rgba, shade
from skyshow_common import dot, noise, output, unit
from skyshow_sprites import RING_INNER, RING_OUTER, on_globe

Vertex = namedtuple("Vertex", "position uv color", defaults=["#ffffff"])
Part = namedtuple("Part", "name quads spin stretch", defaults=[0, 0])

SHIP_LIGHT = unit(-0.3, 0.85, 0.45)
LOOP_KEYS = 24  # One a frame, from 0 to this.


def grid(columns, rows, place):
    """The quads of a surface, from place(u, v) with both in 0..1."""
    def corner(column, row):
        return Vertex(place(column / columns, row / rows), (column / columns, row / rows))

    return [[corner(column + i, row + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
            for row in range(rows) for column in range(columns)]


def ring_point(u, v):
    radius = RING_INNER + u * (RING_OUTER - RING_INNER)
    return radius * math.cos(math.tau * v), 0, radius * math.sin(math.tau * v)


def funnel_point(u, v):
    """A logarithmic spiral about +Z, drawn on a sphere."""
    spread, turn = 0.07 * 28**v, math.tau * u + 5.2 * v
    return math.sin(spread) * math.cos(turn), math.sin(spread) * math.sin(turn), math.cos(spread)


def curtain(start, end, seed):
    """A ribbon that meanders overhead between two places on the map."""
    def place(u, v):
        x, z = (a + (b - a) * u + 0.5 * math.sin(17 * u + seed + 0.5 * axis) + 0.3 * noise(24 * u, seed, axis * 9)
                for axis, (a, b) in enumerate(zip(start, end)))
        return x, 1 + 1.5 * (1 - v) - 0.006 * (x * x + z * z), z

    return grid(160, 1, place)


def panel(corners, color, plates=True):
    """A flat quad, shaded on the spot, since sky meshes are unlit."""
    a, b = ([q - p for p, q in zip(corners[i], corners[i + 2])] for i in (0, 1))
    normal = unit(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])
    top = 0 if plates else 0.5
    uvs = (0, top), (0, top + 0.5), (1, top + 0.5), (1, top)
    color = shade(color, 0.66 + 0.34 * dot(normal, SHIP_LIGHT) if plates else 1)
    return [Vertex(corner, uv, color) for corner, uv in zip(corners, uvs)]


def around(z, radius, turns):
    return radius * math.cos(math.tau * turns), radius * math.sin(math.tau * turns), z


def lathe(sides, outline):
    """Spins (z, radius, colour of the next stretch) about the Z axis."""
    return [panel([around(z0, r0, side / sides), around(z0, r0, (side + 1) / sides),
                   around(z1, r1, (side + 1) / sides), around(z1, r1, side / sides)], color)
            for (z0, r0, color), (z1, r1, _) in zip(outline, outline[1:]) for side in range(sides)]


def ship():
    """It flies along +Z. The wheel turns and the flame stretches about the origin, where the nozzle is."""
    white, grey, red = "#ffffff", "#7c80a4", "#ff7a4c"
    body = lathe(8, [(0, 0.7, grey), (0.7, 0.35, grey), (0.9, 0.85, red), (1.4, 0.9, white), (3, 0.9, grey),
                     (3.4, 0.35, grey), (5.4, 0.35, white), (5.6, 0.6, white), (6.8, 0.6, grey), (7, 0.35, grey),
                     (8, 0.35, white), (8.5, 0.95, white), (10, 0.95, red), (10.4, 0.88, white), (11.6, 0.5, "#50d0ff"),
                     (12.4, 0.02, white)])
    for side in (-1, 1):
        for near in (0.9, 2.4, 3.9):
            corners = (near, 1.3), (near, 2.8), (near + 1.4, 2.8), (near + 1.4, 1.3)
            body.append(panel([(side * x, 0, z - 0.2 * x) for x, z in corners], white, plates=False))
    wheel = lathe(20, [(5.7, 2.6, white), (5.7, 3.1, white), (6.7, 3.1, red), (6.7, 2.6, white), (5.7, 2.6, white)])
    for spoke in range(4):
        for near, far in (((6, -1), (6, 1)), ((6, 1), (6.4, 1)), ((6.4, 1), (6.4, -1)), ((6.4, -1), (6, -1))):
            corners = (near, 0.5), (far, 0.5), (far, 2.65), (near, 2.65)
            wheel.append(panel([around(z, r, spoke / 4 + 0.018 * edge / r) for (z, edge), r in corners], "#c0c4dc"))
    flame = [[vertex._replace(color=hot if vertex.position[2] == 0 else "#3070ff00") for vertex in quad]
             for length, radius, hot in ((5.5, 0.65, "#58c8ffb0"), (3, 0.4, "#ffffff"))
             for quad in lathe(8, [(0, radius, white), (-length, 0.05, white)])]
    return [Part("body", body), Part("wheel", wheel, spin=1), Part("flame", flame, stretch=0.18)]


def poses(part):
    """(frame, half of the angle about Z, scale along Z) for each key of the loop."""
    return [(key, math.pi * part.spin * key / LOOP_KEYS, 1 + part.stretch * (key % 2)) for key in range(LOOP_KEYS + 1)]


def triangles(quads, first=0):
    return [first + 4 * quad + corner for quad in range(len(quads)) for corner in (0, 1, 2, 0, 2, 3)]


def write_obj(name, groups):
    numbers, faces = {}, []
    for group, quads in groups.items():
        faces.append(f"g {group}")
        for quad in quads:
            faces.append("f " + " ".join("{0}/{0}".format(numbers.setdefault(v, len(numbers) + 1)) for v in quad))
    points = [f"v {-x:.4f} {y:.4f} {z:.4f}\nvt {u:.4f} {1 - v:.4f}" for (x, y, z), (u, v), _ in numbers]
    output("skyshow", "models", f"{name}.obj").write_text("\n".join(points + faces) + "\n")


def write_glb(name, parts):
    data, views, accessors = bytearray(), [], []

    def store(rows, code="f"):
        width = len(rows[0])
        packed = b"".join(struct.pack(f"<{width}{code}", *row) for row in rows)
        columns = list(zip(*struct.iter_unpack(f"<{width}{code}", packed)))
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(packed)})
        accessors.append({"bufferView": len(views) - 1, "componentType": 5126 if code == "f" else 5125,
                          "count": len(rows), "type": f"VEC{width}" if width > 1 else "SCALAR",
                          "min": [min(column) for column in columns], "max": [max(column) for column in columns]})
        data.extend(packed)
        return len(accessors) - 1

    def linear(color):
        *rgb, alpha = (value / 255 for value in rgba(color))
        return [value / 12.92 if value < 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in rgb] + [alpha]

    meshes, samplers, channels = [], [], []
    for node, part in enumerate(parts):
        vertices = [vertex for quad in part.quads for vertex in quad]
        attributes = {"POSITION": store([(x, y, -z) for (x, y, z), _, _ in vertices]),
                      "TEXCOORD_0": store([vertex.uv for vertex in vertices]),
                      "COLOR_0": store([linear(vertex.color) for vertex in vertices])}
        indices = store([[index] for index in triangles(part.quads)], "I")
        meshes.append({"primitives": [{"attributes": attributes, "indices": indices, "material": node}]})
        tracks = {"rotation": [(0, 0, math.sin(half), math.cos(half)) for _, half, _ in poses(part)],
                  "scale": [(1, 1, scale) for _, _, scale in poses(part)]}
        for path, keys in tracks.items():
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": store([pose[:1] for pose in poses(part)]), "output": store(keys)})
    slots = range(len(parts))
    text = json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": list(slots)}],
        "nodes": [{"name": part.name, "mesh": node} for node, part in enumerate(parts)], "meshes": meshes,
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": slot}}} for slot in slots],
        "textures": [{} for _ in slots], "animations": [{"samplers": samplers, "channels": channels}],
        "accessors": accessors, "bufferViews": views, "buffers": [{"byteLength": len(data)}],
    }, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    output("skyshow", "models", f"{name}.glb").write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)


def write_b3d(name, parts):
    def chunk(kind, *pieces):
        body = b"".join(pieces)
        return kind + struct.pack("<I", len(body)) + body

    def node(title, *children):
        return chunk(b"NODE", title.encode(), struct.pack("<x10f", 0, 0, 0, 1, 1, 1, 1, 0, 0, 0), *children)

    vertices, surfaces, bones = [], [], []
    for part in parts:
        first, indices = len(vertices), triangles(part.quads, len(vertices))
        vertices += [struct.pack("<9f", *position, *(value / 255 for value in rgba(color)), *uv)
                     for quad in part.quads for position, uv, color in quad]
        surfaces.append(chunk(b"TRIS", struct.pack(f"<i{len(indices)}i", -1, *indices)))
        keys = [struct.pack("<i7f", frame + 1, 1, 1, scale, math.cos(half), 0, 0, -math.sin(half))
                for frame, half, scale in poses(part)]
        weights = [struct.pack("<if", index, 1) for index in range(first, len(vertices))]
        bones.append(node(part.name, chunk(b"BONE", *weights), chunk(b"KEYS", struct.pack("<i", 6), *keys)))
    mesh = chunk(b"MESH", struct.pack("<i", -1), chunk(b"VRTS", struct.pack("<3i", 2, 1, 2), *vertices), *surfaces)
    root = node(name, mesh, chunk(b"ANIM", struct.pack("<iif", 0, LOOP_KEYS, 1)), *bones)
    output("skyshow", "models", f"{name}.b3d").write_bytes(chunk(b"BB3D", struct.pack("<i", 1), root))


if __name__ == "__main__":
    write_obj("planet", {"globe": grid(56, 28, on_globe), "rings": grid(1, 96, ring_point)})
    write_obj("funnel", {"funnel": grid(32, 28, funnel_point)})
    write_obj("curtains", {"curtains": curtain((-8, 8), (3.6, 0.2), 1) + curtain((-5, 0.6), (9, 7), 5)
                           + curtain((8, 2), (-7, -6), 8)})
    write_glb("ship", ship())
    write_b3d("ship", ship())
