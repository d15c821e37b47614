"""A random grid of cages in a random style. Its clues need not have a solution: the networks only copy them."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

import cv2
import numpy as np
from lettering import Array
from PIL import Image, ImageDraw

Colour = tuple[int, int, int]
Cell = tuple[int, int]
BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 10: (2, 5), 12: (3, 4), 16: (4, 4)}
UNCAGED = -1


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def hue(rng: Random, saturation: float, value: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(rng.random(), saturation, value))
    return red, green, blue


def spread(rng: Random, low: float, high: float) -> float:
    """Uniform in its logarithm."""
    return float(low * (high / low) ** rng.random())


def grow_cages(rng: Random, size: int, partial: bool) -> Array:
    cages = np.full((size, size), -2)
    cells = [(row, column) for row in range(size) for column in range(size)]
    most = rng.choice([2, 3, 3, 4, 4, 4, 5, 5, 6, 9]) if size > 4 else rng.choice([2, 3, 4])
    for number, start in enumerate(rng.sample(cells, len(cells))):
        if cages[start] != -2:
            continue
        cage, label = [start], UNCAGED if partial and rng.random() < 0.45 else number
        cages[start] = label
        for _ in range(rng.randint(2, most) - 1):
            near = [(r + i, c + j) for r, c in cage for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0))]
            if free := [cell for cell in near if min(cell) >= 0 and max(cell) < size and cages[cell] == -2]:
                cage.append(rng.choice(free))
                cages[cage[-1]] = label
    return cages


@dataclass
class Drawing:
    image: Image.Image
    cages: Array
    pitch: int
    margin: int
    family: str
    boxes: bool
    dark: bool
    paper: Colour
    ink: Colour
    # How far from a cell's edge its cage's line ends, in pixels.
    inset: int = 0
    fills: dict[Cell, Colour] = field(default_factory=dict)
    clues: dict[Cell, str] = field(default_factory=dict)
    clues_below: bool = False
    # The height of the clues' digits in pixels, and the share of a cell's height down to their foot.
    letters: float = 0.0
    clue_foot: float = 0.0
    # Each digit, and whether it is handwritten.
    digits: dict[Cell, tuple[int, bool]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.cages)

    def corner(self, cell: Cell) -> tuple[int, int]:
        return self.margin + cell[1] * self.pitch, self.margin + cell[0] * self.pitch

    def pixels(self, share: float) -> int:
        return max(1, round(share * self.pitch))

    def paint(self, colour: Colour, mask: Array, x: float = 0, y: float = 0) -> None:
        self.image.paste(colour, (round(x), round(y)), Image.fromarray(mask))

    def lines(self, regions: Array, width: int, wobble: Random | None = None) -> Array:
        """A mask of the borders between unlike regions, and of the frame."""
        mask = np.zeros((self.image.height, self.image.width), np.uint8)
        padded = np.pad(regions, 1, constant_values=-9)
        for view, labels in ((mask, padded), (mask.T, padded.T)):
            for row, column in np.argwhere(labels[1:-1, 1:] != labels[1:-1, :-1]).tolist():
                x, y = (at - width // 2 for at in self.corner((row, column)))
                view[y : y + self.pitch + width, x : x + width] = 255
        if wobble:
            field = np.random.default_rng(wobble.getrandbits(32)).normal(0, 0.013 * self.pitch, (30, 30, 2))
            shift = cv2.resize(field.astype(np.float32), mask.shape)
            y_at, x_at = np.indices(mask.shape, np.float32)
            return cv2.remap(mask, x_at + shift[..., 0], y_at + shift[..., 1], cv2.INTER_LINEAR)
        return mask

    def dashed(self, rng: Random, mask: Array, width: int) -> Array:
        dash = width * rng.uniform(1, 1.5) if rng.random() < 0.4 else max(width, spread(rng, 0.03, 0.16) * self.pitch)
        period = dash + max(1, dash * spread(rng, 0.35, 1.6))
        wave = np.where(np.arange(2 * len(mask)) % period < dash, 255, 0).astype(np.uint8)
        dashes: Array = mask & np.lib.stride_tricks.sliding_window_view(wave, len(mask))[: len(mask)]
        return dashes

    def insides(self, inset: int, rounding: int) -> Array:
        """A mask of the cages, each shrunk by `inset`."""
        caged = np.where(self.cages == UNCAGED, 0, 255).astype(np.uint8)
        mask = np.pad(caged.repeat(self.pitch, 0).repeat(self.pitch, 1), self.margin)
        mask &= ~self.lines(self.cages, 2 * inset + 1)
        if rounding:
            mask[cv2.blur(mask, (rounding | 1,) * 2) <= 140] = 0
        return mask


def cage_colours(rng: Random, drawing: Drawing) -> dict[int, Colour]:
    strength = rng.choice([spread(rng, 0.1, 0.35), spread(rng, 0.15, 0.65)])
    grey = rng.random() < 0.06

    def colour() -> Colour:
        if drawing.dark:
            return hue(rng, rng.uniform(0.3, 0.8), rng.uniform(0.2, 0.45))
        return hue(rng, 0, rng.uniform(0.6, 1)) if grey else hue(rng, strength * spread(rng, 0.6, 1.3), brightness())

    def brightness() -> float:
        return 1 - strength * rng.uniform(0, 0.5)

    palette = [drawing.paper] if rng.random() < 0.25 else []
    wanted = rng.choice([4, 5, 6, 9, 20])
    for _ in range(60):
        new = colour()
        if len(palette) < wanted and all(
            max(abs(a - b) for a, b in zip(new, old, strict=True)) > 13 for old in palette
        ):
            palette.append(new)
    chosen: dict[int, Colour] = {UNCAGED: drawing.paper}
    cages = drawing.cages
    touching = {(a, b) for view in (cages, cages.T) for row in view.tolist() for a, b in pairwise(row)}
    for cage in sorted(set(cages.ravel().tolist()) - {UNCAGED}):
        taken = [colour for other, colour in chosen.items() if (cage, other) in touching or (other, cage) in touching]
        chosen[cage] = rng.choice([one for one in palette if one not in taken] or [colour()])
    return chosen


def fill_cells(rng: Random, drawing: Drawing, boxes: Array) -> None:
    coloured = drawing.family == "colours" or rng.random() < (0.5 if drawing.family == "tiles" else 0.17)
    colours = cage_colours(rng, drawing) if coloured else {}
    tint = hue(rng, rng.uniform(0, 0.8), rng.uniform(0.6, 1))
    chequered = drawing.boxes and not coloured and rng.random() < 0.15
    lit, chosen = rng.random() < (0.1 if coloured else 0.4), (rng.randrange(drawing.size), rng.randrange(drawing.size))
    cross, glow = rng.random() < 0.55 and drawing.family != "colours", rng.uniform(0.1, 0.35)
    pen = ImageDraw.Draw(drawing.image)
    for row, column in np.ndindex(drawing.size, drawing.size):
        fill = colours.get(int(drawing.cages[row, column]), drawing.paper)
        if chequered and sum(divmod(int(boxes[row, column]), 100)) % 2:
            fill = mix(fill, drawing.ink, glow / 2)
        if lit and (row, column) == chosen:
            fill = mix(fill, tint, 0.4 if drawing.dark else 0.75)
        elif lit and cross and (row == chosen[0] or column == chosen[1] or boxes[row, column] == boxes[chosen]):
            fill = mix(fill, tint, glow)
        drawing.fills[row, column] = fill
        x, y = drawing.corner((row, column))
        pen.rectangle((x, y, x + drawing.pitch, y + drawing.pitch), fill)
    if lit and rng.random() < 0.3:
        x, y = drawing.corner(chosen)
        pen.rectangle((x + 2, y + 2, x + drawing.pitch - 2, y + drawing.pitch - 2), None, tint, drawing.pixels(0.04))


def draw_insets(rng: Random, drawing: Drawing, least: int) -> None:
    inset = max(least, drawing.pixels(spread(rng, 0.035, 0.14)))
    width = drawing.pixels(spread(rng, 0.01, 0.035))
    inside = drawing.insides(inset, drawing.pixels(rng.uniform(0.1, 0.25)) if rng.random() < 0.2 else 0)
    outline = cv2.subtract(inside, cv2.erode(inside, np.ones((2 * width + 1,) * 2, np.uint8)))
    colour = mix(drawing.ink, drawing.paper, rng.choice([0, 0, rng.uniform(0, 0.65)]))
    colour = hue(rng, rng.uniform(0.4, 1), rng.uniform(0.6, 0.9)) if rng.random() < 0.15 else colour
    if rng.random() < 0.07:
        drawing.paint(colour, inside // rng.randint(6, 14))
    drawing.paint(colour, drawing.dashed(rng, outline, width) if rng.random() < 0.8 else outline)
    drawing.inset = inset + width


def draw_walls(rng: Random, drawing: Drawing, thin: int, faint: bool) -> None:
    width = max(
        thin if faint else thin + 1, min(round(thin * spread(rng, 1.2 if faint else 1.8, 6)), drawing.pixels(0.13))
    )
    colour = hue(rng, rng.uniform(0.5, 1), rng.uniform(0.5, 0.9)) if rng.random() < 0.1 else drawing.ink
    manner = rng.random()
    walls = drawing.lines(drawing.cages, width, rng if manner < 0.06 else None)
    if manner > 0.94:
        width = 2 * thin + drawing.pixels(rng.uniform(0.025, 0.07))
        drawing.paint(colour, drawing.lines(drawing.cages, width))
        drawing.paint(drawing.paper, drawing.lines(drawing.cages, width - 2 * thin))
    else:
        drawing.paint(colour, drawing.dashed(rng, walls, width) if manner > 0.91 and faint else walls)
    if rng.random() < 0.1:
        chosen = drawing.cages == rng.choice(drawing.cages.ravel().tolist())
        drawing.paint(rng.choice([colour, hue(rng, 0.8, 0.8)]), drawing.lines(chosen.astype(int), width + 2))
    drawing.inset = width // 2 + 1


def draw_grid(rng: Random) -> Drawing:
    family = rng.choices(["insets", "walls", "colours", "tiles"], [42, 42, 11, 5])[0]
    boxes = rng.random() < {"insets": 0.88, "walls": 0.1, "colours": 0.65, "tiles": 0.3}[family]
    size = rng.choice([4, 6, 6, 6, 6, 8, 9, 9, 9] if boxes else [3, 4, 4, 4, 5, 5, 6, 6, 6, 7, 8, 9])
    size = 12 if rng.random() < 0.005 else size
    pitch = round(spread(rng, 38, 104 if size < 7 else 80))
    dark = rng.random() < 0.14
    paper = hue(rng, rng.choice([0, 0, 0.05, 0.1, 0.3]) * rng.random(), rng.choice([1, rng.uniform(0.8, 1)]))
    ink = hue(rng, rng.choice([0, 0, 0.6]), rng.choice([0, rng.uniform(0, 0.4)]))
    if dark:
        paper, ink = (
            hue(rng, rng.uniform(0, 0.6), rng.uniform(0, 0.28)),
            hue(rng, rng.uniform(0, 0.2), rng.uniform(0.65, 1)),
        )
    margin = pitch // 3
    image = Image.new("RGB", (size * pitch + 2 * margin,) * 2, paper)
    cages = grow_cages(rng, size, family in ("insets", "colours") and rng.random() < 0.1)
    drawing = Drawing(image, cages, pitch, margin, family, boxes, dark, paper, ink)
    rows, columns = np.indices((size, size))
    high, wide = BOXES[size] if boxes else (1, 1)
    box_of = rows // high * 100 + columns // wide
    fill_cells(rng, drawing, box_of)

    thin = drawing.pixels(spread(rng, 0.008, 0.03))
    faint = rng.random() < 0.55 or (boxes and family == "walls")
    cell_lines = drawing.lines(rows * size + columns, thin)
    cell_lines = drawing.dashed(rng, cell_lines, thin) if family == "walls" and rng.random() < 0.1 else cell_lines
    strength = spread(rng, 0.04 if family == "walls" else 0.1, 0.55) if faint else rng.uniform(0.7, 1)
    if family == "colours" and rng.random() < 0.2:
        drawing.paint(paper, drawing.lines(rows * size + columns, thin + rng.randint(0, 3)))
    else:
        drawing.paint(ink, cv2.convertScaleAbs(cell_lines, alpha=strength))
    thick = min(drawing.pixels(0.08), max(thin if faint else thin + 1, round(thin * spread(rng, 1.3, 4))))
    if family == "tiles":
        drawing.inset = drawing.pixels(rng.uniform(0.02, 0.07))
        gaps = ~drawing.insides(drawing.inset, drawing.pixels(rng.uniform(0.1, 0.35)) if rng.random() < 0.7 else 0)
        coloured = len(set(drawing.fills.values())) > 3
        drawing.paint(paper if coloured and rng.random() < 0.6 else mix(paper, ink, rng.uniform(0.15, 1)), gaps)
    if boxes and family == "walls":
        # Where walls mark the cages, the boxes need a colour or a shade of their own.
        drawing.paint(hue(rng, rng.choice([0, 0.7]), 0.7), drawing.lines(box_of, thick + drawing.pixels(0.05)))
    elif boxes:
        drawing.paint(mix(ink, paper, rng.choice([0, 0, rng.uniform(0, 0.5)])), drawing.lines(box_of, thick))
    if family == "insets":
        draw_insets(rng, drawing, thick // 2 + 1)
    elif family == "walls":
        draw_walls(rng, drawing, thin, faint)
    if family != "tiles" and rng.random() < 0.7:
        drawing.paint(ink, drawing.lines(rows * 0, round(thick * rng.choice([1, 1, 1.5, 2]))))
    return drawing
