"""The engine's network in real numbers. engine/search/network/Loops.h computes the same in integers."""
from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from examples import NONE, Batch, Layout

Weights = dict[str, Tensor]
"""By the names of the layout's blocks."""


@dataclass(frozen=True)
class Opinion:
    """All in logits."""

    scores: Tensor
    doubts: Tensor
    priorities: Tensor


def read_weights(path: Path, layout: Layout) -> Weights:
    numbers = torch.from_numpy(np.fromfile(path, "<i2").astype(np.float32))
    sizes = [block.rows * block.width for block in layout.blocks]
    if len(numbers) != sum(sizes):
        raise SystemExit(f"{path}: These are not weights for this network.")
    parts = zip(layout.blocks, numbers.split(sizes))
    return {block.name: part.view(block.rows, -1) / block.unit for block, part in parts}


def write_weights(path: Path, weights: Weights, layout: Layout) -> None:
    limit = layout.weight_limit
    parts = [(weights[block.name].detach().clamp(-limit, limit) * block.unit).flatten() for block in layout.blocks]
    torch.cat(parts).round().numpy().astype("<i2").tofile(path)


class SumOfRows(torch.autograd.Function):  # type: ignore[misc]
    """`embedding_bag` for a table of under 65,536 rows, which can be sorted by radix for the backward pass."""

    @staticmethod
    def forward(context: torch.autograd.function.FunctionCtx, table: Tensor, rows: Tensor) -> Tensor:
        context.rows = rows
        context.table_length = len(table)
        return functional.embedding_bag(rows, table, mode="sum")

    @staticmethod
    def backward(context: torch.autograd.function.FunctionCtx, gradients: Tensor) -> tuple[Tensor, None]:
        rows = context.rows.flatten().numpy()
        users = torch.from_numpy(np.argsort(rows.astype(np.uint16), kind="stable") // context.rows.shape[1])
        counts = torch.from_numpy(np.bincount(rows, minlength=context.table_length))
        return functional.embedding_bag(users, gradients.contiguous(), counts.cumsum(0) - counts, mode="sum"), None


def features_of(batch: Batch, weights: Weights, layout: Layout) -> Tensor:
    """By position and cell: the mover's view, and then the other's."""
    sights = weights["sights"]
    table = torch.cat([sights, weights["patterns"], weights["own_patterns"], torch.zeros_like(sights[:1])])
    views = SumOfRows.apply(table, batch.rows_of_sights % len(table)).view(len(sights), -1)
    sums = SumOfRows.apply(views, batch.sights().flatten(0, 1))
    return functional.hardtanh(sums, 0, layout.highest_feature).view(len(batch), -1, views.shape[1])


def judge(batch: Batch, weights: Weights, layout: Layout) -> Opinion:
    features = features_of(batch, weights, layout)
    pooled = (features.sum(1) * layout.pooled_share).clamp(max=layout.highest_pooled)
    first = pooled @ weights["first"].T + weights["players"][batch.player] + weights["sizes"][batch.sizes()]
    first = first.clamp(0, layout.highest_hidden)
    second = (first @ weights["second"].T + weights["second_bias"]).clamp(0, layout.highest_hidden)
    # The layers are too small to spare anything for the doubt, so it only looks on.
    doubts = torch.cat([first, second], 1).detach() @ weights["doubt"].flatten() + weights["doubt_bias"][0]

    factors = first @ weights["policy"].T + weights["policy_bias"][batch.threats()]
    factors = factors.clamp(-layout.highest_factor, layout.highest_factor)
    from_last, from_earlier = weights["move_steps"]
    terms = (from_last[:, None, None] + from_earlier[:, None] + weights["move_threats"][batch.player]).flatten()
    moves = batch.moves()
    priorities = torch.bmm(factors[:, None], features.transpose(1, 2))[:, 0]
    priorities = priorities + terms.index_select(0, moves.clamp(min=0).flatten()).view_as(moves)
    return Opinion(second @ weights["value"][0], doubts, priorities.masked_fill(moves == NONE, -50))
