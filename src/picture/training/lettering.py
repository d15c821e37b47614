"""Fonts, and text as masks of ink."""

from __future__ import annotations

import subprocess
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Array = NDArray[Any]

# Debian's packages, each with how often it is chosen.
PRINT = {
    "fonts-liberation": 9, "fonts-urw-base35": 9, "fonts-roboto-unhinted": 6, "fonts-dejavu-core": 4,
    "fonts-dejavu-extra": 1, "fonts-open-sans": 4, "fonts-inter": 3, "fonts-lato": 2, "fonts-cmu": 3,
    "fonts-crosextra-carlito": 2, "fonts-crosextra-caladea": 1, "fonts-comic-neue": 1, "fonts-quicksand": 1,
    "fonts-cantarell": 1, "fonts-firacode": 1, "fonts-cabin": 1, "fonts-comfortaa": 1, "fonts-oxygen": 1,
    "fonts-paratype": 2, "fonts-league-spartan": 1, "fonts-sil-andika": 1, "fonts-vollkorn": 1, "fonts-karla": 1,
    "fonts-manrope": 1, "fonts-roboto-slab": 1, "fonts-play": 1, "fonts-adf-universalis": 1, "fonts-clear-sans": 1,
    "fonts-oldstandard": 1, "fonts-humor-sans": 1,
}  # fmt: skip
HAND = {"fonts-dkg-handwriting": 1, "fonts-breip": 1, "fonts-rufscript": 1, "fonts-bwht": 3}
UNFIT = ("D050000L", "StandardSymbols", "Z003", "Math", "Hairline", "Thin")

# Ways to write each digit with a pen: strokes through points xy on a grid of 0 to 9, y downwards.
STROKES = {
    "0": ["50 12 06 39 78 94 71 40"],
    "1": ["50 49", "23 60,60 59", "22 50,50 59,29 89"],
    "2": ["12 40 81 74 09,09 99", "12 50 82 47 09 17 58 99"],
    "3": ["11 50 82 34,34 86 68 39 08", "10 80,80 34,34 86 68 39 08"],
    "4": ["20 05,05 95,70 69", "60 06,06 96,60 69", "10 14 45 84,80 79"],
    "5": ["90 20,20 14,14 53 96 59 08", "90 31 13 54 86 59 08"],
    "6": ["70 23 07 49 87 65 17", "60 15 28 69 86 55 38"],
    "7": ["00 90,90 39", "00 90,90 49,25 95", "02 10,10 80,80 54 49"],
    "8": ["71 40 12 55 87 49 17 54 81", "50 22 54 82 50,54 17 49 87 54"],
    "9": ["81 40 02 34 82,80 79", "81 40 02 44 82,81 86 59 18"],
}


@cache
def files(package: str) -> list[str]:
    listed = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=True).stdout.split("\n")
    fonts = [name for name in listed if name.endswith((".ttf", ".otf")) and Path(name).is_file()]
    return sorted(name for name in fonts if not any(word in name for word in UNFIT))


def choose_font(rng: Random, packages: dict[str, int]) -> str:
    while True:
        path = rng.choice(files(rng.choices(list(packages), list(packages.values()))[0]))
        slant = ImageFont.truetype(path, 10).getname()[1] or ""
        if packages is HAND or not ("Ital" in slant or "Obl" in slant or "Slant" in slant) or rng.random() < 0.08:
            return path


@cache
def master(path: str, character: str) -> Array | None:
    """A large glyph, twice as high as a digit, with the digits' band in the middle. None if the font lacks it."""
    font = ImageFont.truetype(path, 56, layout_engine=ImageFont.Layout.BASIC)
    _, top, _, bottom = font.getbbox("8")

    def drawn(text: str) -> Array:
        image = Image.new("L", (max(4, round(font.getlength(text))), 2 * int(bottom - top)))
        ImageDraw.Draw(image).text((0, (bottom - top) // 2 - top), text, 255, font)
        return np.asarray(image)

    glyph = drawn(character)
    return None if not glyph.any() or np.array_equal(glyph, drawn("\uffff")) else glyph


@dataclass
class Face:
    """A font at the size of its digits, in pixels."""

    path: str
    height: float
    stretch: float = 1.0
    tracking: int = 0
    sign_scale: float = 1.0
    sign_gap: int = 0
    gamma: float = 1.0
    glyphs: dict[str, Array] = field(default_factory=dict)

    def glyph(self, character: str) -> Array:
        if character not in self.glyphs:
            large = master(self.path, character)
            large = master(files("fonts-dejavu-core")[0], character) if large is None else large
            assert large is not None
            if not character.isalnum():
                step = np.array([[1, 0, 0], [0, self.sign_scale, (1 - self.sign_scale) * len(large) / 2]])
                step[0, 0] = self.sign_scale
                large = cv2.warpAffine(large, step, (max(2, round(large.shape[1] * self.sign_scale)), len(large)))
            gaps = (self.tracking + (0 if character.isdigit() else self.sign_gap), 0)
            large = np.pad(large, ((0, 0), gaps)) if gaps[0] >= 0 else large[:, min(2, large.shape[1] - 1) :]
            height = max(4, round(2 * self.height))
            size = (max(1, round(large.shape[1] * self.stretch * height / len(large))), height)
            small = cv2.resize(large, size, interpolation=cv2.INTER_AREA)
            self.glyphs[character] = (255 * (small / 255) ** self.gamma).astype(np.uint8)
        return self.glyphs[character]

    def text(self, text: str) -> Array:
        return np.concatenate([self.glyph(character) for character in text], axis=1)


def handwritten(rng: Random, text: str, height: float, pen: int) -> Array:
    """Digits in an unsteady hand, in a mask shaped like those of a `Face`."""
    width = height * rng.uniform(0.45, 0.8)
    mask = np.zeros((int(2 * height) + 1, int(width * 1.2 * len(text) + height * 0.6)), np.uint8)
    slant = rng.gauss(0.08, 0.13)
    for index, digit in enumerate(text):
        for stroke in rng.choice(STROKES[digit]).split(","):
            points = np.array([[int(axis) + rng.gauss(0, 0.45) for axis in point] for point in stroke.split()]) / 9
            for _ in range(2 if len(points) > 2 else 0):
                # The four-point scheme: a smooth curve that keeps to the points.
                wide = np.vstack([points[:1], points, points[-1:]])
                between = (9 * (wide[1:-2] + wide[2:-1]) - wide[:-3] - wide[3:]) / 16
                points = np.insert(points, range(1, len(points)), between, axis=0)
            x = (points[:, 0] + 1.2 * index + 0.1) * width + (0.3 + slant * (0.5 - points[:, 1])) * height
            line = np.stack([x, (points[:, 1] + 0.5) * height], axis=1) * 8
            cv2.polylines(mask, [line.astype(np.int32)], False, (255,), pen, cv2.LINE_AA, 3)
    return mask
