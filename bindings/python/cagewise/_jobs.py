"""The jobs. The engine works without the GIL, and Ctrl-C stops it."""

import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any, Unpack, overload

from . import _engine
from ._errors import InputError
from ._options import Kind, Options, Request, encode
from ._puzzle import Puzzle, unwrap, wrap
from ._results import Hint, Report, Verification

# Far more than memory holds, and far less than would overflow.
_MOST = 2**31


def _counted(name: str, value: Any, least: int) -> int:
    if not hasattr(value, "__index__") or not least <= operator.index(value) < _MOST:
        raise InputError(f"{name}: expected a whole number from {least}, not {value!r}")
    return operator.index(value)


def _threads(jobs: int | None) -> int | None:
    return None if jobs is None else _counted("jobs", jobs, 1)


def _run(job: str, puzzles: Puzzle | Iterable[Puzzle], jobs: int | None, options: Options) -> Report | list[Report]:
    is_batch = isinstance(puzzles, Iterable) and not isinstance(puzzles, str | bytes | Mapping)
    batch: list[Any] = list(puzzles) if isinstance(puzzles, Iterable) and is_batch else [puzzles]
    chosen = encode(options)
    results = _engine.run(job, [unwrap(puzzle) for puzzle in batch], chosen, _threads(jobs))
    reports = [Report(result, puzzle, chosen) for result, puzzle in zip(results, batch, strict=True)]
    return reports if is_batch else reports[0]


@overload
def solve(puzzle: Puzzle, /, **options: Unpack[Options]) -> Report: ...
@overload
def solve(puzzles: Iterable[Puzzle], /, *, jobs: int | None = None, **options: Unpack[Options]) -> list[Report]: ...
def solve(
    puzzles: Puzzle | Iterable[Puzzle], /, *, jobs: int | None = None, **options: Unpack[Options]
) -> Report | list[Report]:
    """The answer, and whether it is the only one.

    Many puzzles give a list of reports in their order, made on `jobs` threads: by default, on all cores.
    `Options` lists the keyword arguments.
    """
    return _run("solve", puzzles, jobs, options)


@overload
def grade(puzzle: Puzzle, /, **options: Unpack[Options]) -> Report: ...
@overload
def grade(puzzles: Iterable[Puzzle], /, *, jobs: int | None = None, **options: Unpack[Options]) -> list[Report]: ...
def grade(
    puzzles: Puzzle | Iterable[Puzzle], /, *, jobs: int | None = None, **options: Unpack[Options]
) -> Report | list[Report]:
    """The verdict and, if there is one solution, the grade.

    Many puzzles give a list of reports in their order, made on `jobs` threads: by default, on all cores.
    `Options` lists the keyword arguments.
    """
    return _run("grade", puzzles, jobs, options)


@overload
def explain(puzzle: Puzzle, /, **options: Unpack[Options]) -> Report: ...
@overload
def explain(puzzles: Iterable[Puzzle], /, *, jobs: int | None = None, **options: Unpack[Options]) -> list[Report]: ...
def explain(
    puzzles: Puzzle | Iterable[Puzzle], /, *, jobs: int | None = None, **options: Unpack[Options]
) -> Report | list[Report]:
    """The walkthrough from the puzzle's progress, with the solution and the grade.

    Many puzzles give a list of reports in their order, made on `jobs` threads: by default, on all cores.
    `Options` lists the keyword arguments.
    """
    return _run("explain", puzzles, jobs, options)


def hint(puzzle: Puzzle, /, **options: Unpack[Options]) -> Hint:
    """The mistakes in the puzzle's progress or, if there are none, the easiest way to the next digit.

    Raises `Refusal` if the puzzle has no solution or several, or at the work limit.
    """
    chosen = encode(options)
    return Hint(*_engine.hint(unwrap(puzzle), chosen), puzzle, chosen)


def why(puzzle: Puzzle, /, cell: str, digit: int | None = None, **options: Unpack[Options]) -> Report:
    """Only the steps that rule the digit out of a cell, such as `r4c5`; or, with no digit, that settle the cell.

    The report's `message` is the answer. Raises `Refusal` as `hint` does, and if the progress has a mistake.
    """
    chosen = encode(options)
    return Report(_engine.why(unwrap(puzzle), str(cell), encode(digit), chosen), puzzle, chosen)


@overload
def generate(
    kind: Kind | None = None,
    size: int | None = None,
    *,
    layout: Puzzle | None = None,
    seed: int | None = None,
    **request: Unpack[Request],
) -> Puzzle: ...
@overload
def generate(
    kind: Kind | None = None,
    size: int | None = None,
    *,
    layout: Puzzle | None = None,
    seed: int | None = None,
    count: int,
    jobs: int | None = None,
    **request: Unpack[Request],
) -> list[Puzzle]: ...
def generate(
    kind: Kind | None = None,
    size: int | None = None,
    *,
    layout: Puzzle | None = None,
    seed: int | None = None,
    count: int | None = None,
    jobs: int | None = None,
    **request: Unpack[Request],
) -> Puzzle | list[Puzzle]:
    """A new puzzle with one solution, of a kind and size, or else on a `layout` whose missing clues it chooses.

    With `count` it gives a list, made on `jobs` threads. The same `seed` gives the same puzzles; the default is a
    random one. `Request` lists the other keyword arguments. Raises `Refusal` if no such puzzle turns up.
    """
    if layout is not None:
        unwrap(layout)
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    wanted = encode({**request, "kind": kind, "size": size, "layout": layout and layout.to_dict(), "seed": seed})
    made = _engine.generate(wanted, 1 if count is None else _counted("count", count, 0), _threads(jobs))
    return wrap(made[0]) if count is None else [wrap(puzzle) for puzzle in made]


def verify(trace: Report | Mapping[str, Any] | str, /) -> Verification:
    """Proves a result of `explain`, `hint` or `why` again, step by step. It may also be a dict, or saved JSON.

    A wrong step makes the result false. Raises `InputError` if it is no trace at all.
    """
    text = trace._json if isinstance(trace, Report) else trace if isinstance(trace, str) else encode(trace)
    return Verification(_engine.verify(text))
