"""Makes the pictures that the benchmark reads, from one that cagewise drew: python photos.py DRAWN.png FOLDER.

It is a process of its own because a child's peak memory starts at its parent's.
"""

import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter


def screenshot(drawn: Image.Image) -> Image.Image:
    screen = Image.new("RGB", (1080, 2400), "white")
    screen.paste(drawn.resize((1040, 1040 * drawn.height // drawn.width), Image.Resampling.LANCZOS), (20, 500))
    return screen


def photo(drawn: Image.Image) -> Image.Image:
    """Twelve megapixels: askew, unevenly lit, soft and grainy."""
    size, step = (3000, 4000), drawn.width / 2300
    view = (step, 0.1 * step, -520 * step, -0.08 * step, step, -700 * step, 0, 1.5e-5)
    paper = drawn.transform(size, Image.Transform.PERSPECTIVE, view, Image.Resampling.BILINEAR, fillcolor="white")
    light = Image.linear_gradient("L").point(lambda level: 230 - level // 3).resize(size).convert("RGB")
    grain = Image.effect_noise(size, 6).convert("RGB")
    return ImageChops.add(ImageChops.multiply(paper.filter(ImageFilter.BoxBlur(2)), light), grain, offset=-128)


if __name__ == "__main__":
    original, folder = Image.open(sys.argv[1]).convert("RGB"), Path(sys.argv[2])
    screenshot(original).save(folder / "screenshot.png")
    photo(original).save(folder / "photo.jpg", quality=90)
