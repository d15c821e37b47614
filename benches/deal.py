"""Deals large puzzles by seed: a random grid, cut into random cages.

Nothing eases them, as the generator would, so their clues are loose, and they are far harder to search than any puzzle
that is made for people. Most have several solutions.
"""

import json
import math
import random
from collections.abc import Iterator

Cell = tuple[int, int]
CAGE_SIZES = (2, 2, 2, 3, 3, 3, 4, 4)
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def filled(size: int, killer: bool, dice: random.Random) -> dict[Cell, int]:
    """Fills in the cell with the fewest candidates again and again, and starts over where that fails."""
    height = max(rows for rows in range(1, math.isqrt(size) + 1) if size % rows == 0)

    def houses(cell: Cell) -> list[object]:
        box = (cell[0] // height, cell[1] // (size // height))
        return [("row", cell[0]), ("column", cell[1])] + [box] * killer

    cells = [(row, column) for row in range(size) for column in range(size)]
    peers = {cell: [other for other in cells if set(houses(cell)) & set(houses(other))] for cell in cells}
    while True:
        grid: dict[Cell, int] = {}
        left = {cell: set(range(1, size + 1)) for cell in cells}
        while left and left[cell := min(left, key=lambda it: len(left[it]))]:
            grid[cell] = dice.choice(sorted(left.pop(cell)))
            for peer in peers[cell]:
                left.get(peer, set()).discard(grid[cell])
        if not left:
            return grid


def cut(grid: dict[Cell, int], killer: bool, dice: random.Random) -> Iterator[list[Cell]]:
    free = set(grid)
    while free:
        cage = [min(free)]
        free.remove(cage[0])
        for _ in range(dice.choice(CAGE_SIZES) - 1):
            around = {(row + down, column + right) for row, column in cage for down, right in STEPS} & free
            fitting = [cell for cell in sorted(around) if not killer or all(grid[cell] != grid[it] for it in cage)]
            if fitting:
                cage.append(dice.choice(fitting))
                free.remove(cage[-1])
        yield sorted(cage)


def clue(digits: list[int], killer: bool, dice: random.Random) -> tuple[str, int]:
    clues = [("+", sum(digits))]
    if not killer and len(digits) > 1:
        clues.append(("*", math.prod(digits)))
    if not killer and len(digits) == 2:
        low, high = sorted(digits)
        clues += [("-", high - low)] + [("/", high // low)] * (high % low == 0)
    return dice.choice(clues)


def deal(kind: str, size: int, seed: int) -> str:
    """A puzzle object, as one line of JSON."""
    name, killer = f"{kind}-{size}-{seed}", kind == "killer"
    dice = random.Random(name)
    grid, cages = filled(size, killer, dice), []
    for cells in cut(grid, killer, dice):
        op, target = clue([grid[cell] for cell in cells], killer, dice)
        cages.append({"target": target, "op": op, "cells": [f"r{row + 1}c{column + 1}" for row, column in cells]})
    return json.dumps({"id": name, "kind": kind, "size": size, "cages": cages})
