#!/usr/bin/env python3
"""Fails if a message or a lesson uses a term of the glossary, and its translation does not."""
from __future__ import annotations

import csv
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def texts_in(lessons: object, language: str) -> Iterator[tuple[str, str]]:
    if isinstance(lessons, dict) and "en" in lessons:
        yield lessons["en"], lessons[language]
    elif isinstance(lessons, (dict, list)):
        for part in lessons.values() if isinstance(lessons, dict) else lessons:
            yield from texts_in(part, language)


def translations_into(language: str) -> Iterator[tuple[str, str]]:
    for catalogue in sorted(ROOT.glob(f"translations/*_{language}.ts")):
        for message in ElementTree.parse(catalogue).iterfind("context/message"):
            translation = "".join(text for each in message.iter("translation") for text in each.itertext())
            yield message.findtext("source", "").replace("&", ""), translation.strip()
    for chapter in sorted(ROOT.glob("resources/lessons/*.json")):
        yield from texts_in(json.loads(chapter.read_text(encoding="utf-8")), language)


def main() -> int:
    with (ROOT / "translations/glossary.tsv").open(encoding="utf-8") as file:
        terms = list(csv.DictReader(file, delimiter="\t"))
    faults = [
        f"{language}: “{english}” is “{translation}”, without {term[language]}"
        for language in list(terms[0])[1:]
        for english, translation in translations_into(language)
        for term in terms
        if re.search(rf"(?<![-\w]){term['English']}s?(?![-\w])", english, re.IGNORECASE)
        and not re.search(term[language], translation)
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
