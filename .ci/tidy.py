#!/usr/bin/env python3
"""Runs clang-tidy on every source file that the build compiles, or on those under some folders.

Nearly all of clang-tidy's time goes into Qt's headers, so many files are checked as one
translation unit. A file whose private names clash with those before it waits for a later unit.

Usage: .ci/tidy.py BUILD [FOLDER...]
"""
from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
COMPILE = ["clang++-19", "-fsyntax-only", "-w", "-ferror-limit=0"]
LINES_PER_SOURCE = 3


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]


def files_in(unit: Path) -> list[Path]:
    """A unity build compiles files that only include the real ones."""
    if unit.parent.name != "Unity":
        return [unit.resolve()]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', unit.read_text())]


def read_sources(build: Path) -> list[Source]:
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags = tuple(word for word in words if word.startswith(("-D", "-I", "-isystem", "-std", "-fPIC")))
        for path in files_in(Path(entry["file"])):
            if build not in path.parents:
                sources[path] = Source(path, flags)
    return sorted(sources.values(), key=lambda source: source.path)


def family_of(source: Source) -> tuple[str, bool, tuple[str, ...]]:
    """Both games have a GameState and a Move, so files that open different namespaces stay apart."""
    opened = re.findall(r"^using namespace (?:lian::)?(gomoku|link);", source.path.read_text(), re.MULTILINE)
    return source.path.relative_to(ROOT).parts[0], "-DQT_WIDGETS_LIB" in source.flags, tuple(sorted(opened))


def run_on(batch: list[Source], command: list[str], *separator: str) -> tuple[str, subprocess.CompletedProcess[str]]:
    flags = dict.fromkeys(flag for source in batch for flag in source.flags if flag != "-DNDEBUG")
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        for number, source in enumerate(batch):
            unit.write(f"#define main main{number}\n")
            unit.write(f'#include "{source.path}" // NOLINT(bugprone-suspicious-include)\n#undef main\n')
        unit.flush()
        words = [*command, unit.name, *separator, *flags]
        return unit.name, subprocess.run(words, capture_output=True, text=True, check=False)


def clashing(batch: list[Source]) -> set[Source]:
    """The files that do not compile after the ones before them."""
    unit, result = run_on(batch, COMPILE)
    found = set()
    current = batch[0]
    for line in result.stderr.splitlines():
        if included := re.match(rf"In file included from {re.escape(unit)}:(\d+):", line):
            current = batch[(int(included[1]) - 1) // LINES_PER_SOURCE]
        elif " error: " in line:
            found.add(next((source for source in batch if line.startswith(f"{source.path}:")), current))
    return found


def check(family: list[Source]) -> bool:
    batch = family
    while len(batch) > 1 and (wait := clashing(batch)):
        batch = [source for source in batch if source not in wait] or batch[:1]
    _, result = run_on(batch, TIDY, "--")
    print(f"{len(batch)} file(s) from {batch[0].path.relative_to(ROOT)}\n{result.stdout}", end="", flush=True)
    if result.returncode != 0 and not result.stdout:
        print(result.stderr)
    rest = [source for source in family if source not in batch]
    return all([result.returncode == 0, not rest or check(rest)])


def main() -> int:
    wanted = [Path(folder).resolve() for folder in sys.argv[2:]] or [ROOT]
    families = defaultdict(list)
    for source in read_sources(Path(sys.argv[1]).resolve()):
        if any(folder in source.path.parents for folder in wanted):
            families[family_of(source)].append(source)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, sorted(families.values(), key=len, reverse=True)))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
