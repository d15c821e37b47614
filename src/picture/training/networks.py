"""The four networks. Each takes pixels from 0 to 255 and evens them out itself, so that the reader need not."""

# mypy: allow-subclassing-any
from __future__ import annotations

import torch  # type: ignore[import-not-found, unused-ignore]
from torch import Tensor, nn

from examples import ALPHABET

F = nn.functional


def layer(before: int, after: int, stride: int | tuple[int, int] = 1, kernel: tuple[int, int] = (3, 3)) -> nn.Module:
    padding = ((kernel[0] - 1) // 2, (kernel[1] - 1) // 2)
    return nn.Sequential(
        nn.Conv2d(before, after, kernel, stride, padding, bias=False), nn.BatchNorm2d(after), nn.ReLU(True)
    )


def ink(patches: Tensor) -> Tensor:
    """Grey patches at one contrast, with the sparser shade positive, so that dark themes look like light ones."""
    patches = patches - patches.mean((2, 3), keepdim=True)
    patches = patches / ((patches * patches).mean((2, 3), keepdim=True) + 9).sqrt()
    patches = patches * (patches * patches * patches).mean((2, 3), keepdim=True).sign()
    return patches.contiguous(memory_format=torch.channels_last)


class Grid(nn.Module):
    """At every fourth pixel: the logit of being in a grid, then cosine and sine of the way across a cell, and down it."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, 2, (4, 4)), layer(16, 24, 2, (4, 4)))
        self.middle = nn.Sequential(layer(24, 40, 2), layer(40, 40))
        self.coarse = nn.Sequential(layer(40, 56, 2), layer(56, 56), layer(56, 56), layer(56, 40, 1, (1, 1)))
        self.middle_up = nn.Sequential(layer(40, 40), layer(40, 24, 1, (1, 1)))
        self.fine_up = nn.Sequential(layer(24, 24), nn.Conv2d(24, 5, 3, padding=1))

    def forward(self, grey: Tensor) -> Tensor:
        detail = grey - F.avg_pool2d(grey, 5, 1, 2, count_include_pad=False)
        # The first channel brings up the faintest lines.
        seen = torch.cat([detail / (detail.abs() + 3), detail / (detail.abs() + 30), grey / 255 - 0.5], 1)
        fine = self.fine(seen.contiguous(memory_format=torch.channels_last))
        middle = self.middle(fine)
        middle = self.middle_up(middle + F.interpolate(self.coarse(middle), scale_factor=2.0))
        return self.fine_up(fine + F.interpolate(middle, scale_factor=2.0))


class Walls(nn.Module):
    """For each border of a grid: the logits that it is a cage's wall, and that the grid has boxes.

    One style's wall is another's plain line, so each border is judged beside the average of them all.
    """

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(layer(4, 16, (2, 1), (2, 3)), layer(16, 24, 2), layer(24, 32, 2), layer(32, 32))
        self.sum_up = nn.Sequential(nn.Linear(32 * 8, 64), nn.ReLU())
        self.box = nn.Linear(1, 64)
        self.rounds = nn.ModuleList(nn.Sequential(nn.Linear(128, 96), nn.ReLU(), nn.Linear(96, 64)) for _ in range(3))
        self.say = nn.Linear(64, 2)

    def forward(self, borders: Tensor, on_box: Tensor) -> Tensor:
        grids = borders.shape[0]
        borders = borders / (borders.mean((2, 3, 4), keepdim=True) + 60)
        borders = borders - borders.mean((3, 4), keepdim=True)
        grey = borders.mean(2, keepdim=True)
        scale = ((grey * grey).mean((1, 2, 3, 4), keepdim=True) + 1e-4).sqrt()
        side = (grey * grey * grey).mean((1, 2, 3, 4), keepdim=True).sign()
        tint = borders - grey
        seen = torch.cat([grey * side / scale, 2 * tint / (tint.abs() + 0.04)], 2).reshape(-1, 4, 24, 32)
        each = self.sum_up(self.look(seen.contiguous(memory_format=torch.channels_last)).mean(2).flatten(1))
        each = each.reshape(grids, -1, 64) + self.box(on_box)
        for compare in self.rounds:
            each = each + compare(torch.cat([each, each - each.relu().mean(1, keepdim=True)], 2))
        return self.say(each)


class Clues(nn.Module):
    """For 40 steps along a strip of a cell: the log-probability of each character, to be decoded as CTC."""

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            layer(1, 24, 2, (4, 4)), layer(24, 32, (2, 1)), layer(32, 48, (1, 2)), layer(48, 64, (2, 1))
        )
        self.column = nn.Sequential(nn.Conv2d(64, 96, (5, 1), bias=False), nn.BatchNorm2d(96), nn.ReLU(True))
        self.along = nn.ModuleList(layer(96, 96, 1, (1, 3)) for _ in range(2))
        self.say = nn.Conv2d(96, 2 * len(ALPHABET), 1)

    def forward(self, strips: Tensor) -> Tensor:
        columns = self.column(self.look(ink(strips)))
        for step in self.along:
            columns = columns + step(columns)
        return self.say(columns).permute(0, 2, 3, 1).reshape(-1, 40, len(ALPHABET)).float().log_softmax(2)


class Digits(nn.Module):
    """For a cell: the log-probabilities of no large digit and of 1 to 16, then the logit that it is handwritten."""

    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            layer(1, 16, 2, (4, 4)), layer(16, 32, 2), layer(32, 32), layer(32, 48, 2), layer(48, 48)
        )
        self.say = nn.Sequential(nn.Flatten(), nn.Linear(48 * 16, 64), nn.ReLU(), nn.Linear(64, 18))

    def forward(self, cells: Tensor) -> Tensor:
        said = self.say(self.look(ink(cells))).float()
        return torch.cat([said[:, :17].log_softmax(1), said[:, 17:]], 1)
