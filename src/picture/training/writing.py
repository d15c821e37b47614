"""What is written in a drawn grid: clues, givens, a player's entries and pencil marks."""

from __future__ import annotations

from random import Random

import cv2
import numpy as np
from drawing import UNCAGED, Cell, Colour, Drawing, hue, mix, spread
from lettering import HAND, PRINT, Array, Face, choose_font, handwritten
from PIL import ImageDraw

# The signs that the clue network writes, and the glyphs that stand for each.
SIGNS = {"+": "+", "-": "−−--–—", "*": "×××××xxxX**·", "/": "÷÷÷÷÷///::"}


def accent(rng: Random, drawing: Drawing) -> Colour:
    return hue(rng, rng.uniform(0.2, 0.7), 1) if drawing.dark else hue(rng, rng.uniform(0.6, 1), rng.uniform(0.4, 0.8))


def target(rng: Random, sign: str) -> str:
    if sign in ("-", "/"):
        return str(rng.randint(1, 9) if rng.random() < 0.93 else rng.randint(0, 15))
    if sign == "*":
        length = rng.choices([1, 2, 3, 4, 5, 6], [15, 35, 30, 13, 5, 2])[0]
        return str(rng.randrange(10 ** (length - 1), 10**length))
    return str(rng.choice([rng.randint(1, 9), rng.randint(10, 19), rng.randint(10, 45), rng.randint(3, 99)]))


def trimmed(mask: Array) -> Array:
    inked = np.flatnonzero(mask.any(axis=0))
    return mask[:, inked[0] : inked[-1] + 1] if len(inked) else mask


def write_clues(rng: Random, drawing: Drawing) -> dict[Cell, float]:
    """Gives how far each clue reaches into its cell from the left."""
    pitch, insets = drawing.pitch, drawing.family == "insets"
    height = max(6.0, pitch * (spread(rng, 0.095, 0.24) if insets else spread(rng, 0.1, 0.31)))
    face = Face(choose_font(rng, HAND if rng.random() < 0.02 else PRINT), height, spread(rng, 0.82, 1.15))
    face.tracking, face.sign_gap = rng.choice([-1, 0, 0, 0, 3, 7]), rng.choice([0, 0, 0, 4, 14])
    face.sign_scale, face.gamma = rng.choice([1, spread(rng, 0.8, 1.4)]), spread(rng, 0.55, 1.3)
    colour = (
        accent(rng, drawing) if rng.random() < 0.22 else mix(drawing.ink, drawing.paper, rng.choice([0, 0, 0, 0.3]))
    )
    glyphs = {sign: rng.choice(choices) for sign, choices in SIGNS.items()}
    signed, sign_first = rng.random() < (0.2 if drawing.boxes else 0.88), rng.random() < 0.06
    unsigned = rng.choice(["=", "?"]) if rng.random() < 0.04 else ""
    across = rng.choices([0, 0.5, 1], [90, 3, 7])[0]
    drawing.clues_below, drawing.letters = rng.random() < (0.4 if across else 0.015), height
    on_line = insets and rng.random() < 0.7
    left = top = rng.uniform(0.02 * pitch, drawing.inset + 0.02 * pitch) if on_line else drawing.inset
    left += pitch * (rng.uniform(-0.01, 0.03) if on_line else spread(rng, 0.008, 0.13))
    top += pitch * (rng.uniform(-0.01, 0.03) if on_line else spread(rng, 0.012, 0.15))
    top = min(top, 0.43 * pitch - height)
    backing, badge = rng.randint(0, drawing.pixels(0.04)), rng.random() < 0.025
    pen, reach = ImageDraw.Draw(drawing.image), {}
    for cage in sorted(set(drawing.cages.ravel().tolist()) - {UNCAGED}):
        cells = np.argwhere(drawing.cages == cage).tolist()
        row, column = cells[-1 if drawing.clues_below else 0]
        sign = rng.choice("++--***//") if signed and rng.random() < (0.97 if len(cells) > 1 else 0.5) else ""
        number = target(rng, sign or ("*" if rng.random() < 0.08 else "+"))
        glyph = glyphs.get(sign, unsigned)
        mask = trimmed(face.text(glyph + number if sign_first else number + glyph))
        room = pitch - left - 2
        while mask.shape[1] > 1.5 * room and len(number) > 1:
            number = number[:-1]
            mask = trimmed(face.text(glyph + number if sign_first else number + glyph))
        if mask.shape[1] > room:
            mask = cv2.resize(mask, (int(room), len(mask)), interpolation=cv2.INTER_AREA)
        x, y = drawing.corner((row, column))
        x += round(left + across * max(0, pitch - 2 * left - mask.shape[1]))
        y += round(pitch - top - height if drawing.clues_below else top)
        fill = drawing.fills[row, column]
        if on_line or badge:
            box = (x - max(badge, backing), y - max(badge, backing), x + mask.shape[1] + backing, y + height + backing)
            pen.rectangle(box, colour if badge else fill)
        drawing.paint(fill if badge else colour, mask, x, y - height / 2)
        drawing.clues[row, column] = sign + number if sign_first else number + sign
        reach[row, column] = pitch if across or drawing.clues_below else left + mask.shape[1]
    drawing.clue_foot = (top + height) / pitch
    return reach


def write_marks(rng: Random, drawing: Drawing, cells: list[Cell], reach: dict[Cell, float]) -> None:
    pitch = drawing.pitch
    face = Face(choose_font(rng, HAND if rng.random() < 0.15 else PRINT), max(5, pitch * rng.uniform(0.1, 0.19)))
    colour = rng.choice([accent(rng, drawing), mix(drawing.ink, drawing.paper, rng.uniform(0, 0.5))])
    keypad, below = rng.random() < 0.65, drawing.clue_foot
    side, first = rng.uniform(0.2, 0.34), rng.choice([rng.uniform(0.2, 0.32), min(0.5, below + 0.1)])
    line = rng.uniform(max(0.45, below + 0.1), 0.82)
    for cell in cells:
        x, y = drawing.corner(cell)
        marks = sorted(rng.sample(range(9), rng.choice([1, 2, 2, 3, 3, 4, 5, 9 if keypad else 2])))
        for index, mark in enumerate(marks):
            mask = face.glyph(str(mark + 1))
            if keypad:
                at = pitch * (side + mark % 3 * (0.8 - side) / 2), pitch * (first + mark // 3 * (0.82 - first) / 2)
            else:
                at = pitch / 2 + (index - (len(marks) - 1) / 2) * mask.shape[1], pitch * line
            if at[0] - face.height > reach.get(cell, -99) or at[1] - face.height / 2 > below * pitch:
                drawing.paint(colour, mask, x + at[0] - mask.shape[1] / 2, y + at[1] - face.height)


def write_digits(rng: Random, drawing: Drawing, cells: list[Cell], by_hand: bool) -> None:
    pitch = drawing.pitch
    face = Face(choose_font(rng, HAND if by_hand else PRINT), pitch * rng.uniform(0.27, 0.62), spread(rng, 0.85, 1.12))
    colour = rng.choice([accent(rng, drawing), mix(drawing.ink, drawing.paper, rng.uniform(0, 0.6) * by_hand)])
    lowest = 0.93 - face.height / pitch / 2
    middle = min(lowest, max(rng.uniform(0.47, 0.6), drawing.clue_foot + face.height / pitch / 2 - 0.12))
    centre, unsteady = rng.choice([0.5, 0.5, rng.uniform(0.47, 0.6)]), 0.045 * by_hand
    strokes, pen = by_hand and rng.random() < 0.7, drawing.pixels(spread(rng, 0.015, 0.06))
    largest = 16 if rng.random() < 0.12 else 9
    for cell in cells:
        digit = rng.randint(1, largest)
        mask = handwritten(rng, str(digit), face.height, pen) if strokes else face.text(str(digit))
        if mask.shape[1] > 0.85 * pitch:
            mask = cv2.resize(mask, (int(0.85 * pitch), len(mask)), interpolation=cv2.INTER_AREA)
        x, y = drawing.corner(cell)
        at = rng.gauss(centre, unsteady) * pitch - mask.shape[1] / 2, rng.gauss(middle, unsteady) * pitch - face.height
        drawing.paint(colour, mask, x + at[0], y + at[1])
        drawing.digits[cell] = digit, by_hand


def write(rng: Random, drawing: Drawing) -> None:
    reach = write_clues(rng, drawing)
    cells = rng.sample(list(drawing.fills), drawing.size**2)

    def some(chance: float) -> list[Cell]:
        count = round(len(cells) * rng.choice([0.15, 0.3, 0.5, 1])) if rng.random() < chance else 0
        return [cells.pop() for _ in range(count)]

    if givens := some(0.35):
        write_digits(rng, drawing, givens, by_hand=False)
    if entries := some(0.3):
        write_digits(rng, drawing, entries, by_hand=rng.random() < 0.55)
    if marked := some(0.25):
        write_marks(rng, drawing, marked, reach)
