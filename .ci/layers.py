#!/usr/bin/env python3
"""Fails if folders include each other in a circle, or if the kit reaches what knows a game."""
from __future__ import annotations

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
# Each of their subfolders counts by itself.
DIVIDED = {"net", "programs", "ui"}
KIT_MAY_INCLUDE = re.compile(r"(base|core|ui/kit)/|views/art/(Canvas|Tween)\.h|storage/Appearance\.h")


def folder_of(path: str) -> str:
    parts = PurePosixPath(path).parts
    return "/".join(parts[: 2 if parts[0] in DIVIDED else 1])


def main() -> int:
    uses: dict[str, set[str]] = defaultdict(set)
    faults = []
    for top in (ROOT / "engine", ROOT / "app"):
        for source in sorted([*top.rglob("*.h"), *top.rglob("*.cpp")]):
            name = source.relative_to(top).as_posix()
            for header in re.findall(r'^#include "(.+/.+)"', source.read_text(encoding="utf-8"), re.MULTILINE):
                uses[folder_of(name)] |= {folder_of(header)} - {folder_of(name)}
                if folder_of(name) == "ui/kit" and not KIT_MAY_INCLUDE.match(header):
                    faults.append(f"The kit must know no game, but {name} includes {header}")
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        faults.append("These folders include each other in a circle: " + " <- ".join(error.args[1]))
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
