#!/usr/bin/env python3
"""Draws the pictures of doc/sky-tutorial.md from its own examples, with build/welkin."""
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The name, how many of the examples it shows, and its flags.
PICTURES = [
    ("1", 1, ["--time", "21:00", "--size", "512x288"]),
    ("2", 2, ["--time", "19:00", "--size", "512x288"]),
    ("3", 3, ["--time", "19:00", "--size", "512x288"]),
    ("day", 3, ["--sheet", "--size", "112x63"]),
]


def main() -> None:
    examples = re.findall(r"```lua\n(.*?)```", (ROOT / "doc/sky-tutorial.md").read_text(), flags=re.S)
    with tempfile.TemporaryDirectory() as scratch:
        sky = Path(scratch) / "sky.lua"
        for name, count, flags in PICTURES:
            sky.write_text("".join(examples[:count]))
            subprocess.run([ROOT / "build/welkin", "preview", sky, "--yaw", "270", *flags,
                            "--media", ROOT / "games/skyshow/mods/skyshow/textures",
                            "--out", ROOT / f"doc/images/tutorial_{name}.png"], check=True)


if __name__ == "__main__":
    main()
