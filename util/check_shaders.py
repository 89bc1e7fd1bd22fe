#!/usr/bin/env python3
"""Compiles and links every variant of every shader with glslangValidator; a warning fails.

Sources are put together as src/render/gl/program.h describes.
"""
import itertools
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator


def expand(path: Path, root: Path) -> str:
    return re.sub(r'^#include "(.+)"$', lambda found: expand(root / found[1], root), path.read_text(), flags=re.M)


def variants(source: str) -> Iterator[list[str]]:
    """Each `// variant: A | B` line offers none or one of its names."""
    lines = sorted(set(re.findall(r"^// variant: (.+)$", source, flags=re.M)))
    axes = [[None, *line.split(" | ")] for line in lines]
    for choice in itertools.product(*axes):
        yield [name for name in choice if name]


def check(vertex: Path, root: Path, scratch: Path) -> tuple[int, int]:
    stages = {suffix: expand(vertex.with_suffix(suffix), root) for suffix in (".vert", ".frag")}
    checked = failed = 0
    for defines in variants("".join(stages.values())):
        header = "#version 330 core\n" + "".join(f"#define {name}\n" for name in defines)
        files = [scratch / f"shader{suffix}" for suffix in stages]
        for file, source in zip(files, stages.values()):
            file.write_text(header + source)
        result = subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True)
        checked += 1
        if result.returncode or "WARNING" in result.stdout:
            failed += 1
            print(f"{vertex.with_suffix('')} {defines}:\n{result.stdout}")
    return checked, failed


def main() -> int:
    root = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        counts = [check(vertex, root, Path(scratch)) for vertex in sorted(root.rglob("*.vert"))]
    failed = sum(count[1] for count in counts)
    print(f"Shader variants: {sum(count[0] for count in counts)} checked, {failed} bad")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
