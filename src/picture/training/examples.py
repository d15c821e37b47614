"""Cuts the networks' examples out of random drawings, with the sizes that `sheet.rs` cuts."""

from __future__ import annotations

from collections import defaultdict
from random import Random

import cv2
import numpy as np
from camera import spoiled
from drawing import BOXES, Cell, Drawing, draw_grid, spread
from lettering import Array
from scenes import scene
from writing import write

# Pixels to a cell.
PITCH = 72
# The clue network's classes; the first is the blank between characters.
ALPHABET = " 0123456789+-*/"
LONGEST = 7
BORDERS = 16


class Shot:
    """A drawing as it reaches the reader, under a mesh that is a little off."""

    def __init__(self, rng: Random, drawing: Drawing) -> None:
        self.rng, self.drawing = rng, drawing
        image = np.asarray(drawing.image)
        least = min(drawing.pitch, max(27, 5.5 * drawing.pitch / drawing.letters))
        pitch = drawing.pitch if rng.random() < 0.4 else spread(rng, least, drawing.pitch)
        side = round(len(image) * pitch / drawing.pitch)
        self.scale = side / len(image)
        image = cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA if self.scale < 0.7 else cv2.INTER_LINEAR)
        most_blur = min(0.125 * drawing.letters * self.scale, 0.026 * pitch)
        self.colour = spoiled(rng, image, rng.random() < (0.12 if drawing.dark else 0.42), most_blur)
        self.grey = cv2.cvtColor(self.colour, cv2.COLOR_RGB2GRAY)
        self.error = spread(rng, 0.008, 0.03)

    def cut(self, image: Array, cell: Cell, box: tuple[int, int, int, int]) -> Array:
        """The box is left, top, width and height from the cell's corner, at `PITCH`."""
        rng, (left, top, width, height) = self.rng, box
        step = self.drawing.pitch * self.scale / PITCH
        matrix = step * (np.eye(2) + [[rng.gauss(0, self.error) for _ in range(2)] for _ in range(2)])
        corner = np.array(self.drawing.corner(cell)) * self.scale
        start = [at + 0.5 + PITCH * rng.gauss(0, self.error) for at in (left, top)]
        affine = np.column_stack([matrix, corner + matrix @ start - 0.5])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(image, affine, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)

    def border(self, cell: Cell, upright: bool) -> tuple[Array, list[bool]]:
        """The cell's left or top border, upright; whether it is a wall, may be a box's, and the grid has boxes."""
        patch = self.cut(self.colour, cell, (-16, 0, 32, PITCH) if upright else (0, -16, PITCH, 32))
        patch = cv2.resize(patch if upright else patch.swapaxes(0, 1), (32, 24), interpolation=cv2.INTER_AREA)
        cages, (row, column) = self.drawing.cages, cell
        wall = cages[cell] != cages[(row, column - 1) if upright else (row - 1, column)]
        high, wide = BOXES.get(self.drawing.size, (99, 99))
        return patch.transpose(2, 0, 1), [wall, (column % wide if upright else row % high) == 0, self.drawing.boxes]

    def clue(self, cell: Cell, below: bool) -> tuple[Array, list[int]]:
        text = self.drawing.clues.get(cell, "") if below == self.drawing.clues_below else ""
        return self.cut(self.grey, cell, (-4, 36 if below else -4, 80, 40)), list(
            map(ALPHABET.index, text.ljust(LONGEST))
        )

    def digit(self, cell: Cell) -> tuple[Array, tuple[int, bool]]:
        patch = cv2.resize(self.cut(self.grey, cell, (4, 4, 64, 64)), (32, 32), interpolation=cv2.INTER_AREA)
        return patch, self.drawing.digits.get(cell, (0, False))


def render(seed: int, count: int) -> dict[str, Array]:
    """For each network its inputs, and under `NAME-labels` what it should say of them."""
    rng = Random(seed)
    found: dict[str, list[Array]] = defaultdict(list)
    recent: list[Drawing] = []

    def keep(name: str, example: tuple[object, object]) -> None:
        found[name].append(np.asarray(example[0], np.uint8))
        found[f"{name}-labels"].append(np.asarray(example[1], np.uint8))

    def some(cells: list[Cell], most: int) -> list[Cell]:
        return rng.sample(cells, min(most, len(cells)))

    for _ in range(count):
        drawing = draw_grid(rng)
        write(rng, drawing)
        recent = [drawing, *recent[:2]]
        for _ in range(2):
            keep("grid", scene(rng, recent))
        shot, cells = Shot(rng, drawing), list(drawing.fills)
        borders = [(cell, upright) for cell in cells for upright in (False, True) if cell[upright] > 0]
        patches = [shot.border(*border) for border in (rng.sample(borders, len(borders)) * 2)[:BORDERS]]
        keep("walls", ([patch for patch, _ in patches], [labels for _, labels in patches]))
        for cell in some(list(drawing.clues), 16) + some([cell for cell in cells if cell not in drawing.clues], 3):
            keep("clues", shot.clue(cell, drawing.clues_below != (rng.random() < 0.02)))
        for cell in some(list(drawing.digits), 10) + some(cells, 3):
            keep("digits", shot.digit(cell))
    return {name: np.stack(arrays) for name, arrays in found.items()}
