#!/usr/bin/env python3
"""Runs clang-tidy on every source file that the build compiles, or on those under some folders.

Nearly all of clang-tidy's time goes into Qt's headers, so the files of a folder are checked as
one translation unit. Files whose private names clash are split up until they compile.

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
# The cheapest run that there is: one check, which needs no walk of the syntax tree.
ONLY_COMPILE = "--checks=-*,readability-duplicate-include"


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


def run_tidy(batch: list[Source], *options: str) -> subprocess.CompletedProcess[str]:
    flags = dict.fromkeys(flag for source in batch for flag in source.flags if flag != "-DNDEBUG")
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        for number, source in enumerate(batch):
            unit.write(f"#define main main{number}\n")
            unit.write(f'#include "{source.path}" // NOLINT(bugprone-suspicious-include)\n#undef main\n')
        unit.flush()
        command = [*TIDY, *options, unit.name, "--", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)


def compiles(batch: list[Source]) -> bool:
    return "clang-diagnostic-error" not in run_tidy(batch, ONLY_COMPILE).stdout


def check(batch: list[Source]) -> bool:
    if len(batch) > 1 and not compiles(batch):
        return all([check(batch[0::2]), check(batch[1::2])])
    result = run_tidy(batch)
    print(f"{batch[0].path.parent.relative_to(ROOT)}: {len(batch)} file(s)\n{result.stdout}", end="", flush=True)
    if result.returncode != 0 and not result.stdout:
        print(result.stderr)
    return result.returncode == 0


def main() -> int:
    wanted = [Path(folder).resolve() for folder in sys.argv[2:]] or [ROOT]
    folders: dict[Path, list[Source]] = defaultdict(list)
    for source in read_sources(Path(sys.argv[1]).resolve()):
        if any(folder in source.path.parents for folder in wanted):
            folders[source.path.parent].append(source)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, folders.values()))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
