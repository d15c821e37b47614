"""What the package raises."""

import json
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ._options import Verdict


class Note(NamedTuple):
    """A fault in the input, or a remark on how it was read."""

    message: str
    line: int | None
    """From 1."""
    warning: bool
    """Whether it points to a likely mistake that did not stop the reading."""

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"


class CagewiseError(Exception):
    """The base of this package's exceptions."""


class InputError(CagewiseError, ValueError):
    """An argument is wrong. The message says which, and why."""


class PuzzleError(InputError):
    """The input is not a well-formed puzzle. A traceback shows each fault under its line."""

    id: str | None = None
    """The puzzle's id, if the input got as far as giving one."""
    faults: tuple[Note, ...] = ()
    """Every fault that was found."""


class Refusal(CagewiseError):
    """The question is in order, but has no answer: a hint for a puzzle with two solutions, say."""

    verdict: "Verdict | None" = None
    """It is `unknown` at the work limit, `unique` if the position has a mistake, and None if the generator gave up."""


class PuzzleWarning(UserWarning):
    """A puzzle was read, but likely has a mistake."""


def error_from(text: str) -> CagewiseError:
    """The engine calls this with a failure, as bindings/common writes it."""
    failure = json.loads(text)
    message = failure["message"]
    if failure["type"] == "puzzle":
        error = PuzzleError(message)
        error.id, error.faults = failure["id"], tuple(Note(**fault) for fault in failure["faults"])
        if failure["excerpt"] != message:
            error.add_note(failure["excerpt"])
        return error
    if failure["type"] == "refusal":
        refusal = Refusal(message)
        refusal.verdict = failure["verdict"]
        return refusal
    return InputError(message)
