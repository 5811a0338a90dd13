#!/usr/bin/env python3
"""Trains the network on the files that `lian-tune examples` writes."""
from __future__ import annotations

import argparse
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from examples import NONE, Batch, Examples, Layout, read_examples
from network import Weights, judge, read_weights, write_weights

BATCHES_IN_STEP = 6
SCORE_SHARE = 12
"""How much more the score's loss counts than the priorities'."""
TABLE_PACE = 0.3
"""A sight's own row has few examples, and so learns more slowly."""
LEAST_SPREAD = 0.03
"""Adam's epsilon, large enough that a weight which few examples touch takes small steps."""


class Learner:
    """The weights, and a small network that learns how the rows of similar sights should change. What it gives is
    baked into the table, so it costs the engine nothing."""

    def __init__(self, start: Weights, examples: Examples, width: int = 64) -> None:
        self.own = {name: block.clone().requires_grad_() for name, block in start.items()}
        cells = examples.cells_of_sights
        kinds = functional.one_hot(cells)[:, :, 1:].float()
        self.both_ways = torch.stack([kinds.flatten(1), kinds.flip(1).flatten(1)])
        # A cell that sees no stone must count for nothing.
        self.ceilings = kinds[:, :, :2].sum((1, 2)).sign()[:, None] * examples.layout.weight_limit
        self.reader = torch.nn.Linear(self.both_ways.shape[2], width)
        self.mixer = torch.nn.Linear(width, width)
        self.writer = torch.nn.Linear(width, start["sights"].shape[1], bias=False)
        torch.nn.init.normal_(self.reader.weight, std=0.4)
        torch.nn.init.zeros_(self.writer.weight)

    def weights(self) -> Weights:
        shared = self.writer(self.mixer(self.reader(self.both_ways).relu().sum(0)).relu())
        return {**self.own, "sights": torch.minimum(self.own["sights"] + shared, self.ceilings)}

    def optimiser(self, rate: float) -> torch.optim.Optimizer:
        others = [block for name, block in self.own.items() if name != "sights"]
        others += [*self.reader.parameters(), *self.mixer.parameters(), *self.writer.parameters()]
        groups = [{"params": [self.own["sights"]], "lr": rate * TABLE_PACE}, {"params": others}]
        return torch.optim.AdamW(groups, rate, betas=(0.9, 0.995), eps=LEAST_SPREAD, weight_decay=0.02)


def losses_of(batch: Batch, weights: Weights, layout: Layout) -> Tensor:
    """Those of the score, the doubt and the priorities, each summed over the batch."""
    opinion = judge(batch, weights, layout)
    known = batch.chances() != NONE
    chances = batch.chances()[known] / layout.chance_unit
    scores = opinion.scores[known]
    score = functional.binary_cross_entropy_with_logits(scores, chances, reduction="sum")
    score = score - functional.binary_cross_entropy(chances, chances, reduction="sum")

    # Only in a game that is still open does the size of an error matter.
    errors = (chances.logit(0.05) - scores.detach()).abs()
    doubt = ((opinion.doubts[known] - errors)[scores.abs() < 2] ** 2).sum()
    priority = functional.cross_entropy(opinion.priorities, batch.chosen(), ignore_index=NONE, reduction="sum")
    return torch.stack([score, doubt, priority])


def report(stage: str, weights: Weights, kept_out: Examples) -> None:
    with torch.no_grad():
        sums = torch.stack([losses_of(batch, weights, kept_out.layout) for batch in kept_out.batches]).sum(0)
    score, doubt, priority = (sums / sum(map(len, kept_out.batches))).tolist()
    print(f"{stage}: score {score:.5f}, doubt {doubt:.4f}, priority {priority:.4f}", flush=True)


def train(learner: Learner, batches: list[Batch], layout: Layout, rate: float) -> None:
    steps = len(batches) // BATCHES_IN_STEP
    if steps == 0:
        raise SystemExit("There are too few examples.")
    optimiser = learner.optimiser(rate)
    # The rate rises quickly, and then falls to zero.
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(30 * (step + 1), steps - step) / steps)
    shares = torch.tensor([SCORE_SHARE, 1.0, 1.0])
    for step in range(steps):
        weights = learner.weights()
        # The table's gradients are gathered, so that the network behind it is gone through once a step.
        table = weights["sights"].detach().requires_grad_()
        for batch in batches[step * BATCHES_IN_STEP : (step + 1) * BATCHES_IN_STEP]:
            (losses_of(batch, {**weights, "sights": table}, layout) @ shares).backward()
        weights["sights"].backward(table.grad)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, nargs="+")
    parser.add_argument("--kept-out", type=Path, required=True, help="examples from other games, to report the loss on")
    parser.add_argument("--start", type=Path, required=True, help="the weights to improve")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--passes", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.001)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)

    kept_out = read_examples(options.kept_out)
    layout = kept_out.layout
    batches = [batch for path in options.examples for batch in read_examples(path).batches]
    learner = Learner(read_weights(options.start, layout), kept_out)
    report("Before", learner.weights(), kept_out)
    order = [batch for _ in range(options.passes) for batch in random.sample(batches, len(batches))]
    train(learner, order, layout, options.rate)
    write_weights(options.out, learner.weights(), layout)
    report("After", read_weights(options.out, layout), kept_out)


if __name__ == "__main__":
    main()
