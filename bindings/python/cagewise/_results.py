"""Results. Each has its usual fields as attributes, and all of them in `to_dict`."""

import html
import json
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple, cast

from . import _engine
from ._errors import CagewiseError
from ._options import Level, Verdict
from ._puzzle import Puzzle, unwrap


class _Result:
    def __init__(self, text: str) -> None:
        self._json = text

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def to_dict(self) -> dict[str, Any]:
        """All of it, as the command prints it with `--format json`."""
        return dict(json.loads(self._json))

    def __eq__(self, other: object) -> bool:
        return self._fields == other._fields if isinstance(other, type(self)) else NotImplemented


class Grade(NamedTuple):
    """How hard a puzzle is."""

    level: Level
    """How much one must know."""
    score: float
    """Higher is harder, and each level has a hundred."""
    hardest: str
    """The id of the hardest rule that it needs."""
    rules: dict[str, int]
    """For each rule's id, how many steps use it."""
    guesses: int


class Mistake(NamedTuple):
    """A wrong digit, or pencil marks that have lost the right one."""

    cell: str
    text: str


class Step(_Result):
    """One deduction: a small proof. It prints as its words, and draws itself in a notebook."""

    def __init__(self, fields: dict[str, Any], puzzle: Puzzle, before: Callable[[], list[dict[str, Any]]]) -> None:
        super().__init__(json.dumps(fields))
        self._puzzle, self._before = puzzle, before

    @property
    def rule(self) -> str:
        """The id of its technique."""
        return str(self._fields["rule"])

    @property
    def text(self) -> str:
        """The argument in words."""
        return str(self._fields["text"])

    @property
    def uses(self) -> list[str]:
        """The houses, cages and earlier facts that it rests on, besides the candidates."""
        return list(self._fields["uses"])

    @property
    def places(self) -> dict[str, int]:
        """The digits that it places, by cell."""
        return dict(self._fields.get("places", {}))

    @property
    def removes(self) -> dict[str, list[int]]:
        """The candidates that it removes, by cell."""
        return {cell: list(digits) for cell, digits in self._fields.get("removes", {}).items()}

    def svg(self) -> str:
        """Its picture, on the position that it starts from."""
        before = [{key: step[key] for key in ("places", "removes", "facts") if key in step} for step in self._before()]
        request = {"call": "draw", "puzzle": self._puzzle.to_dict(), "before": before, "step": self._fields}
        answer = json.loads(_engine.call(json.dumps(request)))
        if "error" in answer:
            raise CagewiseError(answer["error"]["message"])
        return str(answer["svg"])

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        return f"<figure>{self.svg()}<figcaption>{html.escape(self.text)}</figcaption></figure>"

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Step {self.rule}: {self.text}>"


def _first(steps: list[dict[str, Any]], count: int) -> list[dict[str, Any]]:
    return steps[:count]


class Report(_Result):
    """The result for one puzzle, with what its job fills in. It prints as the command prints it."""

    def __init__(self, text: str, puzzle: Puzzle, options: str) -> None:
        super().__init__(text)
        self._puzzle, self._options = puzzle, options

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that was asked about."""
        return self._puzzle

    @property
    def verdict(self) -> Verdict:
        """How many solutions it has. It is `unknown` at the work limit."""
        return cast(Verdict, self._fields["verdict"])

    @property
    def message(self) -> str | None:
        """Why there is no solution or no verdict, or why the steps stop short; for `why`, the answer."""
        return self._fields.get("message")

    @property
    def solutions(self) -> list[list[list[int]]]:
        """From `solve` and `explain`, grids as lists of rows: one if it is unique, and two if there are several."""
        return [[list(row) for row in grid] for grid in self._fields.get("solutions", [])]

    @cached_property
    def grade(self) -> Grade | None:
        """From `grade` and `explain`, if there is one solution."""
        grade = self._fields.get("grade")
        return Grade(*(grade[name] for name in Grade._fields)) if grade else None

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """From `explain`, `hint` and `why`."""
        steps = self._fields.get("steps", [])
        # The steps start from the trace's own puzzle, which lacks any marks that were ignored.
        start = Puzzle(self._fields["puzzle"]) if steps else self._puzzle
        return tuple(Step(step, start, partial(_first, steps, index)) for index, step in enumerate(steps))

    def __str__(self) -> str:
        return unwrap(self._puzzle).describe(self._json, self._options)

    def __repr__(self) -> str:
        grade = f", {self.grade.level} {self.grade.score}" if self.grade else ""
        steps = f", {len(self._fields['steps'])} steps" if "steps" in self._fields else ""
        return f"<{type(self).__name__} {self.verdict}{grade}{steps}>"


class Hint(Report):
    """A player's mistakes or, if there are none, the way to the next digit: `place`, `technique`, and then `steps`."""

    def __init__(self, text: str, words: str, puzzle: Puzzle, options: str) -> None:
        super().__init__(text, puzzle, options)
        self._words = words

    @property
    def mistakes(self) -> list[Mistake]:
        """While there are any, there are no stages."""
        return [Mistake(it["cell"], it["text"]) for it in self._fields["mistakes"]]

    @property
    def place(self) -> str | None:
        """The first stage: where to look."""
        return self._fields.get("place")

    @property
    def technique(self) -> str | None:
        """The second stage: which technique."""
        return self._fields.get("technique")

    def __str__(self) -> str:
        return self._words


class Verification(_Result):
    """What `verify` found. It is true if every step follows."""

    @property
    def verified(self) -> bool:
        """Whether every step follows. A guess is taken on trust."""
        return bool(self._fields["verified"])

    @property
    def proves_verdict(self) -> bool:
        """Whether the trace also proves its verdict, with no guess."""
        return bool(self._fields.get("proves_verdict"))

    @property
    def step(self) -> int | None:
        """The step that fails, from 1."""
        return self._fields.get("step")

    @property
    def why(self) -> str | None:
        """Why the trace fails."""
        return self._fields.get("why")

    def __bool__(self) -> bool:
        return self.verified

    def __repr__(self) -> str:
        place = "" if self.step is None else f" at step {self.step}"
        said = f"{self._fields['proved']} steps proved" if self else f"failed{place}: {self.why}"
        return f"<Verification {said}>"
