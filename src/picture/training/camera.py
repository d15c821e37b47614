"""What a screen, a press and a camera do to a drawing."""

from __future__ import annotations

from random import Random

import cv2
import numpy as np
from drawing import spread
from lettering import Array


def clouds(rng: Random, shape: tuple[int, ...], knots: int) -> Array:
    """Smooth noise of about unit strength."""
    coarse = np.random.default_rng(rng.getrandbits(32)).standard_normal((knots, knots, *shape[2:]), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_LINEAR)


def lit(rng: Random, image: Array) -> Array:
    """Uneven light, a shadow, weak blacks, and print that shows through from the back."""
    light = 1 + clouds(rng, image.shape[:2], rng.randint(2, 7)) * rng.uniform(0.02, 0.14)
    if rng.random() < 0.35:
        light *= 1 - rng.uniform(0.1, 0.45) * np.clip(clouds(rng, image.shape[:2], 3) * spread(rng, 2, 40), 0, 1)
    paper: Array = image.astype(np.float32)
    if rng.random() < 0.3:
        back = np.roll(image[:, ::-1], (rng.randrange(99), rng.randrange(99)), (0, 1))
        paper = cv2.addWeighted(paper, 0.92, cv2.blur(back, (3, 3)), rng.uniform(0.02, 0.09), 0, dtype=cv2.CV_32F)
    level, haze = rng.uniform(0.4, 1.05), rng.uniform(0, 0.35)
    light = np.stack([light * rng.uniform(0.87, 1.05) for _ in range(3)], axis=2) if image.ndim == 3 else light
    return cv2.convertScaleAbs(paper * light, alpha=level * (1 - haze), beta=220 * level * haze)


def spoiled(rng: Random, image: Array, photo: bool, most_blur: float) -> Array:
    """Blur of at most `most_blur` pixels, noise, sharpening and JPEG."""
    if photo:
        image = lit(rng, image)
    if rng.random() < (0.85 if photo else 0.2):
        blur = most_blur * rng.uniform(0.3, 1)
        image = cv2.GaussianBlur(image, (0, 0), blur * rng.uniform(0.7, 1.1), sigmaY=blur * rng.uniform(0.7, 1.1))
    if rng.random() < (0.9 if photo else 0.08):
        grain = clouds(rng, image.shape[:2], max(2, int(len(image) / spread(rng, 1.2, 3.5))))
        grain *= spread(rng, 0.02, 0.16) * (float(image[::5, ::5].std()) + 10)
        image = cv2.add(image, cv2.merge([grain] * 3) if image.ndim == 3 else grain, dtype=cv2.CV_8U)
    if rng.random() < 0.12:
        amount = rng.uniform(0.3, 1.2)
        image = cv2.addWeighted(image, 1 + amount, cv2.blur(image, (5, 5)), -amount, 0)
    if rng.random() < (0.7 if photo else 0.35):
        packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 95)])[1]
        unpacked = cv2.imdecode(packed, cv2.IMREAD_UNCHANGED)
        assert unpacked is not None
        return unpacked
    return image
