"""Examples for the grid network: grids among other things on a page, seen askew."""

from __future__ import annotations

import math
import string
from functools import cache
from random import Random

import cv2
import numpy as np
from camera import clouds, spoiled
from drawing import Drawing, spread
from lettering import PRINT, Array, Face, choose_font

SIDE = 128
STRIDE = 4
PAGE = 448
# The page is drawn this much finer than the scene.
FINE = 1.6


@cache
def prose(seed: int) -> Array:
    rng = Random(seed)
    face, leading = Face(choose_font(rng, PRINT), 12), rng.randint(0, 10)
    letters = rng.choice([string.ascii_lowercase, string.ascii_lowercase, string.ascii_letters, string.digits])
    lines = []
    for _ in range(12):
        words = [face.text("".join(rng.choices(letters, k=rng.randint(1, 8)))) for _ in range(40)]
        line = np.concatenate([np.pad(word, ((0, leading), (0, 7))) for word in words], axis=1)
        lines.append(line[3:-2, :400])
    return np.concatenate(lines)


def overlap(page: Array, patch: Array, x: int, y: int) -> tuple[Array, Array]:
    """The parts of the page and of the patch that coincide when the patch is put at x, y."""
    patch = patch[max(0, -y) : max(0, PAGE - y), max(0, -x) : max(0, PAGE - x)]
    return page[max(0, y) :, max(0, x) :][: patch.shape[0], : patch.shape[1]], patch


def clutter(rng: Random, page: Array, left: int, top: int, side: int, pitch: float, ink: int) -> None:
    """Text, rules, panels and buttons, mostly hard by a grid."""
    for _ in range(rng.randint(0, 7)):
        what, shade = rng.random(), rng.choice([ink, rng.randrange(256)])
        wide, high = int(side * spread(rng, 0.3, 1.5)) + 2, int(pitch * spread(rng, 0.4, 4)) + 2
        wide, high = (high, wide) if rng.random() < 0.3 else (wide, high)
        gap, slip = int(pitch * spread(rng, 0.1, 1.5)), rng.choice([0, rng.randint(-side // 2, side // 2)])
        x, y = rng.choice(
            [(slip, -gap - high), (slip, side + gap), (-gap - wide, slip), (side + gap, slip)],
        )
        x, y = x + left, y + top
        if what < 0.45:
            scale = spread(rng, 0.4, 2)
            words = prose(rng.randrange(60))[: int(high / scale) + 2, : int(wide / scale) + 2]
            under, mask = overlap(page, cv2.resize(words, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), x, y)
            under[:] = under + (shade - under.astype(np.float32)) * (mask / 255)
        elif what < 0.7:
            cv2.rectangle(page, (x, y), (x + wide, y + high), (shade,), rng.choice([-1, -1, 1, 2, 3]))
        elif what < 0.92:
            step = int(pitch * rng.choice([1, spread(rng, 0.7, 1.8)])) + 2
            key, manner = int(step * rng.uniform(0.7, 0.93)), rng.choice([-1, 0, 1, 2])
            for index in range(max(wide, high) // step + 1):
                at = (x + index * step, y + high - key) if wide > high else (x + wide - key, y + index * step)
                if manner:
                    cv2.rectangle(page, at, (at[0] + key, at[1] + key), (shade,), manner)
                label = (at[0] + key // 4, at[1] + 3 * key // 4)
                cv2.putText(page, str(index % 9 + 1), label, 0, key / 45, ((shade + 128 * (manner < 0)) % 256,))
        else:
            cv2.circle(page, (x, y), high // 2, (shade,), rng.choice([-1, 2]))


def view(rng: Random, photo: bool, x: float, y: float) -> tuple[Array, Array]:
    """The point of the page that each pixel of a scene about x, y shows."""
    down, across = (np.indices((SIDE, SIDE), np.float32) - (SIDE - 1) / 2) * FINE
    if not photo:
        return x + across * rng.choice([1, 1, 1, spread(rng, 0.75, 1.33)]), y + down
    depth = 1 + across * rng.gauss(0, 0.0006) + down * rng.gauss(0, 0.0006)
    across, down = across / depth * spread(rng, 0.85, 1.18) + down * rng.gauss(0, 0.06), down / depth
    down = down + rng.gauss(0, 5) * np.sin(across / spread(rng, 45, 150) + rng.uniform(0, 7))
    across = across + rng.gauss(0, 3.5) * np.sin(rng.choice([across, down]) / spread(rng, 45, 150) + rng.uniform(0, 7))
    turn = max(-0.55, min(0.55, rng.gauss(0, rng.choice([0.05, 0.25]))))
    return x + across * math.cos(turn) - down * math.sin(turn), y + across * math.sin(turn) + down * math.cos(turn)


def scene(rng: Random, drawings: list[Drawing]) -> tuple[Array, Array]:
    """A grey picture, and at every fourth pixel whether it is in a grid and where in its cell, in 256ths.

    Grids whose cells are much too small or too large count as none, since another scale will find them.
    """
    photo = rng.random() < 0.42
    ranges = rng.choices([(12, 33), (4.5, 8), (52, 80)], [88, 8, 4])[0]
    pitch = spread(rng, *ranges) * FINE
    first = drawings[0]
    paper, ink = sum(first.paper) // 3, sum(first.ink) // 3
    page: Array = np.full((PAGE, PAGE), paper if rng.random() < 0.7 else rng.randrange(256), np.uint8)
    if rng.random() < 0.2:
        page = cv2.add(page, clouds(rng, page.shape, int(spread(rng, 4, 150))) * spread(rng, 4, 50), dtype=cv2.CV_8U)
    side = round(first.size * pitch)
    left, top = (round(PAGE / 2 - side / 2 + rng.uniform(-1, 1) * max(25, side / 2 - 30)) for _ in range(2))
    clutter(rng, page, left, top, side, pitch, ink)
    places = [(first, left, top, pitch)]
    if rng.random() < 0.25:
        other = rng.choice(drawings)
        step = min(max(rng.choice([pitch, side / other.size]), ranges[0] * FINE), ranges[1] * FINE)
        shift = rng.choice([side, -other.size * step])
        shift = round(shift + math.copysign(pitch * spread(rng, 0.3, 1.5), shift))
        places.append((other, left + shift, top, step) if rng.random() < 0.6 else (other, left, top + shift, step))
    x, y = view(rng, photo, PAGE / 2, PAGE / 2)
    cropped = not photo and rng.random() < 0.3
    labels = np.zeros((3, SIDE // STRIDE, SIDE // STRIDE), np.uint8)
    x_at, y_at = (cv2.resize(axis, labels.shape[1:], interpolation=cv2.INTER_AREA) + 0.5 for axis in (x, y))
    for drawing, at_x, at_y, step in places[: 1 if cropped else 2]:
        rim = rng.randint(drawing.pixels(0.04), drawing.margin * 3 // 4)
        cut = slice(drawing.margin - rim, rim - drawing.margin)
        grey = np.asarray(drawing.image.convert("L"))[cut, cut]
        small = cv2.resize(grey, (round(len(grey) * step / drawing.pitch),) * 2, interpolation=cv2.INTER_AREA)
        scale = len(small) / len(grey)
        under, patch = overlap(page, small, at_x - round(rim * scale), at_y - round(rim * scale))
        under[:] = patch
        origin = rim * scale - round(rim * scale)
        u, v = ((axis - origin) / (drawing.pitch * scale) for axis in (x_at - at_x, y_at - at_y))
        inside = (np.minimum(u, v) > 0) & (np.maximum(u, v) < drawing.size) & (ranges == (12, 33))
        labels[:, inside] = np.stack([np.ones_like(u), u % 1 * 255.99, v % 1 * 255.99])[:, inside]
    if cropped:
        # The reader pads a picture with its own edge, which may be hard by the frame or just inside it.
        x, y = (
            np.clip(axis, start - pitch * rng.uniform(-0.06, 0.15), start + side + pitch * rng.uniform(-0.08, 0.15))
            for axis, start in ((x, left), (y, top))
        )
    seen = cv2.remap(cv2.GaussianBlur(page, (3, 3), 0.6), x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return spoiled(rng, seen, photo, 0.7) if photo or rng.random() < 0.3 else seen, labels
