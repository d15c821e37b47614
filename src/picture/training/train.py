"""Trains the picture reader's networks on drawings of its own, and writes them to ../models.

    python train.py SCRATCH [grid walls clues digits]

SCRATCH keeps the rendered examples between runs. `docs/pictures.md` lists what must be installed.
"""

from __future__ import annotations

import argparse
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from networks import Clues, Digits, F, Grid, Walls
from torch import Tensor, nn

from examples import render

SEED = 1
DRAWINGS_A_SHARD = 1000
MODELS = Path(__file__).resolve().parent.parent / "models"


def grid_loss(network: nn.Module, scenes: Tensor, labels: Tensor) -> Tensor:
    if torch.rand(()) < 0.3:
        scenes, labels = scenes.transpose(1, 2), labels[:, [0, 2, 1]].transpose(2, 3)
    said = network(scenes[:, None]).float()
    inside, angles = labels[:, 0].float(), (labels[:, 1:] + 0.5) * (2 * math.pi / 256)
    wanted = torch.stack([angles.cos(), angles.sin()], 2).flatten(1, 2)
    off = ((said[:, 1:] - wanted).square().sum(1) + 0.01).sqrt()
    return F.binary_cross_entropy_with_logits(said[:, 0], inside) + (off * inside).mean()


def walls_loss(network: nn.Module, borders: Tensor, labels: Tensor) -> Tensor:
    borders = borders[:, :, torch.randperm(3)].flip([axis for axis in (3, 4) if torch.rand(()) < 0.5])
    each = F.binary_cross_entropy_with_logits(
        network(borders, labels[..., 1:2].float()), labels[..., ::2].float(), reduction="none"
    )
    return each[..., 0].mean() + 0.15 * each[..., 1].mean()


def clues_loss(network: nn.Module, strips: Tensor, labels: Tensor) -> Tensor:
    said = network(strips[:, None]).transpose(0, 1)
    steps = torch.full((len(strips),), len(said))
    return F.ctc_loss(said, labels.long(), steps, (labels > 0).sum(1), reduction="sum") / len(strips)


def digits_loss(network: nn.Module, cells: Tensor, labels: Tensor) -> Tensor:
    said = network(cells[:, None])
    by_hand = F.binary_cross_entropy_with_logits(said[:, 17], labels[:, 1].float(), labels[:, 0].sign().float())
    return F.nll_loss(said[:, :17], labels[:, 0].long()) + 0.3 * by_hand


@dataclass(frozen=True)
class Course:
    network: Callable[[], nn.Module]
    loss: Callable[[nn.Module, Tensor, Tensor], Tensor]
    shards: int
    steps: int
    batch: int
    # The shape of each input, with a name for each axis that may vary.
    inputs: dict[str, tuple[int | str, ...]]


COURSES = {
    "grid": Course(Grid, grid_loss, 3, 6000, 8, {"pixels": (1, 1, "height", "width")}),
    "clues": Course(Clues, clues_loss, 8, 10000, 48, {"pixels": ("cells", 1, 40, 80)}),
    "walls": Course(Walls, walls_loss, 8, 4000, 12, {"pixels": (1, "borders", 3, 24, 32), "on_box": (1, "borders", 1)}),
    "digits": Course(Digits, digits_loss, 8, 3000, 64, {"pixels": ("cells", 1, 32, 32)}),
}


def examples(scratch: Path, name: str) -> tuple[Tensor, Tensor]:
    shards = [scratch / f"{SEED}-{number}.npz" for number in range(COURSES[name].shards)]
    for number, shard in enumerate(shards):
        if not shard.exists():
            np.savez(shard, allow_pickle=False, **render(SEED * 1000 + number, DRAWINGS_A_SHARD))
    inputs, labels = (np.concatenate([np.load(shard)[key] for shard in shards]) for key in (name, f"{name}-labels"))
    return torch.from_numpy(inputs), torch.from_numpy(labels)


def export(network: nn.Module, name: str) -> None:
    inputs = COURSES[name].inputs
    samples = tuple(torch.rand([64 if isinstance(axis, str) else axis for axis in shape]) for shape in inputs.values())
    free = {key: {at: axis for at, axis in enumerate(shape) if isinstance(axis, str)} for key, shape in inputs.items()}
    torch.onnx.export(
        network,
        samples,
        MODELS / f"{name}.onnx",
        input_names=list(inputs),
        dynamic_axes=free,
        opset_version=17,
        dynamo=False,
    )


def orthogonal(matrix: Tensor) -> Tensor:
    """The matrix with all its singular values brought near 1, by Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


class Optimiser:
    """Muon for the inner layers, which suits a short course, and Adam for the rest."""

    def __init__(self, network: nn.Module) -> None:
        inner = [weight for weight in network.parameters() if weight.ndim > 1][1:-1]
        self.momenta = {weight: torch.zeros_like(weight) for weight in inner if weight.shape[1] > 1}
        self.adam = torch.optim.Adam([weight for weight in network.parameters() if weight not in self.momenta])

    def step(self, pace: float) -> None:
        self.adam.param_groups[0]["lr"] = 4e-3 * pace
        self.adam.step()
        for weight, momentum in self.momenta.items():
            assert weight.grad is not None
            ahead = weight.grad + 0.92 * momentum.mul_(0.92).add_(weight.grad)
            weight.data.mul_(1 - 4e-4 * pace).sub_(orthogonal(ahead.flatten(1)).view(weight.shape), alpha=0.01 * pace)


def train(scratch: Path, name: str) -> None:
    course = COURSES[name]
    inputs, labels = examples(scratch, name)
    torch.manual_seed(SEED)
    network = course.network().to(memory_format=torch.channels_last)
    optimiser = Optimiser(network)
    order = torch.cat([torch.randperm(len(inputs)) for _ in range(course.steps * course.batch // len(inputs) + 1)])
    total = 0.0
    for step, batch in enumerate(order.split(course.batch)[: course.steps], 1):
        with torch.autocast("cpu", torch.bfloat16):
            loss = course.loss(network, inputs[batch].float(), labels[batch])
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step(min(step / 100, 1, 1.3 * (1 - step / course.steps)))
        total += loss.item()
        if step % 500 == 0:
            print(f"{name} {step}/{course.steps}: loss {total / 500:.4f} after {time.process_time():.0f} s", flush=True)
            total = 0.0
    export(network, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("networks", nargs="*", default=list(COURSES))
    arguments = parser.parse_args()
    arguments.scratch.mkdir(parents=True, exist_ok=True)
    # One thread keeps the order of sums, and so the weights, the same from run to run.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    for name in arguments.networks:
        train(arguments.scratch, name)


if __name__ == "__main__":
    main()
