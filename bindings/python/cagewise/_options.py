"""The keyword arguments, and their way to the engine, which checks them."""

import json
import operator
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from ._errors import InputError

Kind = Literal["killer", "calcudoku"]
Level = Literal["beginner", "easy", "medium", "hard", "expert", "extreme"]
Verdict = Literal["unique", "multiple", "none", "unknown"]


class ReadOptions(TypedDict, total=False):
    """Settles what the input leaves open. By default all of it is worked out from the content.

    format: a name that the command's `--from` takes.
    kind: the kind of a puzzle that does not state its own.
    letters: what the letter in a cell such as B3 stands for.
    partial: allows cells in no cage.
    """

    format: str
    kind: Kind
    letters: Literal["columns", "rows"]
    partial: bool


class _Limits(TypedDict, total=False):
    only: Iterable[str]
    up_to: Level
    rules: str
    max_work: int


class Options(_Limits, total=False):
    """The keyword arguments of any job. It ignores those that do not bear on it.

    only: the ids of the only rules to use.
    up_to: uses only the rules of this level and below.
    rules: the YAML of a rule file, which changes ranks, levels or weights.
    max_work: the units of work after which to give up on a puzzle. The default, 600 million, is about a minute.
    guess: False stops the steps where no rule applies.
    full: keeps every deduction, and not only those that the solution rests on.
    style: how steps are worded.
    diagnose: looks for the clues that would mend a broken puzzle.
    count: has `solve` count the solutions, up to this many.
    possible: has `solve` find each cell's digits over all the solutions.
    ignore_marks: disregards the player's pencil marks.
    """

    guess: bool
    full: bool
    style: Literal["sentences", "forum", "plain"]
    diagnose: bool
    count: int
    possible: bool
    ignore_marks: bool


class Request(_Limits, total=False):
    """The keyword arguments of `generate`, which also takes `only`, `up_to`, `rules` and `max_work` of `Options`.

    level: by default, any up to medium.
    score: the least and the greatest score.
    variant: by default, a plain puzzle.
    needs: the id of a rule to practise: the easier rules stall, and this one goes on.
    start_at_rule: with `needs`, fills in the progress up to the moment when the rule applies.
    operations: those that a Calcudoku may use, such as ["+", "*"].
    hidden_operations: shows a Calcudoku's targets without their operations.
    largest_cage, largest_target: the most cells in a cage, and the greatest target.
    symmetry: how the layout of the cages repeats.
    givens: exactly this many digits are given.
    """

    level: Level
    score: tuple[int, int]
    variant: Literal["diagonal", "jigsaw", "greater-than"]
    needs: str
    start_at_rule: bool
    operations: Iterable[Literal["+", "-", "*", "/"]]
    hidden_operations: bool
    largest_cage: int
    largest_target: int
    symmetry: Literal["none", "half-turn", "quarter-turn", "mirror", "diagonal"]
    givens: int


def _plain(value: Any) -> object:
    """What `json` lacks: any mapping, a set or a range, and a whole number such as NumPy's."""
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else operator.index(value)


def encode(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise InputError(f"an argument is not plain data: {error}") from None
