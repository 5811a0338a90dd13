#!/usr/bin/env python3
"""Prints what PyTorch makes of some positions, for the test that the engine agrees."""
from __future__ import annotations

import argparse
from pathlib import Path

from examples import NONE, read_examples
from network import judge, read_weights

EVERY = 5
MOVES = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("weights", type=Path)
    options = parser.parse_args()
    examples = read_examples(options.examples)
    layout = examples.layout
    weights = read_weights(options.weights, layout)

    def points(logit: float) -> int:
        return round(logit * layout.score_per_logit)

    rows = []
    for batch in examples.batches:
        opinion = judge(batch, weights, layout)
        doubts = opinion.doubts.clamp(0, layout.highest_doubt)
        for index, (game, ply) in enumerate(batch.origins().tolist()):
            best = opinion.priorities[index].argsort(descending=True)[:MOVES]
            moves = " ".join(
                f"{int(batch.places()[index, cell])}:{points(float(opinion.priorities[index, cell]))}"
                for cell in best
                if batch.moves()[index, cell] != NONE
            )
            rows.append((game, ply, points(float(opinion.scores[index])), points(float(doubts[index])), moves))

    print("game\tply\tscore\tdoubt\tcells and their priorities")
    for row in sorted(rows)[::EVERY]:
        print(*row, sep="\t")


if __name__ == "__main__":
    main()
