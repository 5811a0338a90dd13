"""Reads what `lian-tune examples` writes.

The file begins with the network's layout, as a line of JSON. The rest is arrays of 16-bit numbers, each after its
length in 32 bits, in the machine's own byte order. First come the cells of each sight. Then, for each rule and colour
to move: the player, the rows of each sight, two arrays for each batch, and an empty array.
"""
from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

NONE = -1


@dataclass(frozen=True)
class Block:
    name: str
    rows: int
    width: int
    unit: int


@dataclass(frozen=True)
class Layout:
    """See engine/search/network/Layout.h. Here the limits are in real numbers."""

    blocks: list[Block]
    weight_limit: int
    highest_feature: float
    pooled_share: float
    highest_pooled: float
    highest_hidden: float
    highest_factor: float
    highest_doubt: float
    score_per_logit: int
    chance_unit: int


def indices(numbers: np.ndarray) -> Tensor:
    return torch.from_numpy(numbers.astype(np.int64))


@dataclass(frozen=True)
class Batch:
    """Positions with one player to move, and as many cells each. The numbers stay in the file until they are read."""

    player: int
    rows_of_sights: Tensor
    """For each sight, as the mover and then the other sees it: the rows that add up to it, or NONE."""
    positions: np.ndarray
    cells: np.ndarray

    def __len__(self) -> int:
        return len(self.positions)

    def chosen(self) -> Tensor:
        """Which of the cells the search chose, or NONE."""
        return indices(self.positions[:, 0])

    def chances(self) -> Tensor:
        """That the mover wins, in the layout's unit, or NONE."""
        return indices(self.positions[:, 1])

    def threats(self) -> Tensor:
        return indices(self.positions[:, 2])

    def sizes(self) -> Tensor:
        return indices(self.positions[:, 3])

    def origins(self) -> Tensor:
        """The game and the ply of each position."""
        return indices(self.positions[:, 4:])

    def sights(self) -> Tensor:
        return indices(self.cells[:, :, :4])

    def places(self) -> Tensor:
        """Each cell's number in the engine."""
        return indices(self.cells[:, :, 4])

    def moves(self) -> Tensor:
        """Each cell's two steps and its threats as one index, or NONE if the search would not try it."""
        return indices(self.cells[:, :, 5])


@dataclass(frozen=True)
class Examples:
    layout: Layout
    cells_of_sights: Tensor
    """What stands on each sight's eight cells: nothing, Black, White or the edge."""
    batches: list[Batch]


def arrays_in(path: Path, start: int) -> Iterator[np.ndarray]:
    data = np.memmap(path, mode="r")
    while start < len(data):
        length = int(np.frombuffer(data, np.int32, 1, start)[0])
        yield np.frombuffer(data, np.int16, length, start + 4)
        start += 4 + 2 * length


def read_examples(path: Path) -> Examples:
    with path.open("rb") as file:
        heading = file.readline()
    fields = json.loads(heading)
    fields["blocks"] = [Block(**block) for block in fields["blocks"]]
    layout = Layout(**fields)

    arrays = arrays_in(path, len(heading))
    cells_of_sights = indices(next(arrays)).view(-1, 8)
    batches = []
    for player in arrays:
        rows = indices(next(arrays)).view(2 * len(cells_of_sights), -1)
        while len(positions := next(arrays).reshape(-1, 6)) > 0:
            batches.append(Batch(int(player[0]), rows, positions, next(arrays).reshape(len(positions), -1, 6)))
    return Examples(layout, cells_of_sights, batches)
