"""Puzzles, and reading them."""

import json
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, Unpack

from . import _engine
from ._errors import InputError, Note, PuzzleError, PuzzleWarning
from ._options import Kind, ReadOptions, encode

Source = str | bytes | os.PathLike[str]


class Cage(NamedTuple):
    """Cells whose digits make a target. A cage with no clue has neither a target nor an operation."""

    cells: tuple[str, ...]
    target: int | None
    op: str | None


class Puzzle:
    """A well-formed puzzle, which may still have no solution or several. It never changes.

    `read` makes one from text, and `Puzzle(data)` from a dict in the form of `to_dict`. It prints as a grid, and draws
    itself in a notebook.
    """

    notes: tuple[Note, ...] = ()
    """Warnings, and remarks on how it was read."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._native = _engine.Puzzle(encode(data))

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    @property
    def id(self) -> str | None:
        """The name by which results and errors know it."""
        return self._native.id()

    @property
    def title(self) -> str | None:
        """The title in its `meta`."""
        return self._native.title()

    @property
    def kind(self) -> Kind:
        """Which rules it follows."""
        kind: Kind = self._fields["kind"]
        return kind

    @property
    def size(self) -> int:
        """The number of rows."""
        return int(self._fields["size"])

    @property
    def cages(self) -> list[Cage]:
        """Its cages, whose cells have names such as `r4c5`."""
        return [Cage(tuple(it["cells"]), it.get("target"), it.get("op")) for it in self._fields["cages"]]

    @property
    def meta(self) -> Any:
        """Whatever else the input said about it, such as its author; an empty dict if nothing."""
        return self.to_dict().get("meta", {})

    def with_progress(
        self, digits: Mapping[str, int] | None = None, marks: Mapping[str, Iterable[int]] | None = None
    ) -> "Puzzle":
        """The same puzzle with a player's digits and pencil marks, by cell, in place of any that it had."""
        return Puzzle({**self._fields, "progress": {"digits": digits or {}, "marks": marks or {}}})

    def to_dict(self) -> dict[str, Any]:
        """All of it, as `cagewise convert --to json` prints it."""
        return dict(json.loads(self._native.json()))

    def write(self, format: str) -> str:
        """The puzzle in a format that `cagewise convert --to` takes. Raises `InputError` if that cannot hold it."""
        return self._native.write(format)

    def svg(self) -> str:
        """Its picture, with any progress."""
        return self._native.svg()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        return f"<Puzzle {self.size}×{self.size} {self.kind}{'' if self.id is None else f' {self.id!r}'}>"

    def __eq__(self, other: object) -> bool:
        return self._fields == other._fields if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.id, *self.cages))

    def __reduce__(self) -> tuple[object, ...]:
        return Puzzle, (self.to_dict(),), {"notes": self.notes}


def wrap(native: _engine.Puzzle, notes: str = "[]") -> Puzzle:
    puzzle = object.__new__(Puzzle)
    puzzle._native = native
    if notes != "[]":
        puzzle.notes = tuple(Note(**note) for note in json.loads(notes))
    return puzzle


def unwrap(puzzle: object) -> _engine.Puzzle:
    if not isinstance(puzzle, Puzzle):
        raise InputError(f"expected a Puzzle, not {type(puzzle).__name__}: `cagewise.read` makes one from text")
    return puzzle._native


def _contents(source: Source) -> tuple[bytes, str | None]:
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return file.read(), os.fsdecode(source)
    if isinstance(source, str):
        return source.encode(errors="replace"), None
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source), None
    raise InputError(f"expected a puzzle's text, its bytes or a Path, not {type(source).__name__}")


def _advised(error: PuzzleError, source: Source) -> PuzzleError:
    if isinstance(source, str) and len(source.split()) == 1 and os.path.splitext(source)[1][1:].isalpha():
        error.add_note("A str is the puzzle's own text. To read a file, pass a pathlib.Path.")
    return error


def _warn(puzzles: list[Puzzle]) -> None:
    for note in (note for puzzle in puzzles for note in puzzle.notes if note.warning):
        warnings.warn(str(note), PuzzleWarning, stacklevel=3)


def read(source: Source, **options: Unpack[ReadOptions]) -> Puzzle:
    """Reads one puzzle, in any format, from its text, a file's bytes or a `pathlib.Path`.

    Raises `PuzzleError` if it is not well-formed, and warns with `PuzzleWarning` of a likely mistake.
    """
    try:
        puzzle = wrap(*_engine.read(*_contents(source), encode(options)))
    except PuzzleError as error:
        _advised(error, source)
        raise
    _warn([puzzle])
    return puzzle


def read_all(
    source: Source, *, on_error: Callable[[PuzzleError], object] | None = None, **options: Unpack[ReadOptions]
) -> list[Puzzle]:
    """Reads every puzzle of a file, as `read` does one.

    The first that is not well-formed raises `PuzzleError`, unless there is an `on_error`. That is called with the
    error of each, which is then left out.
    """
    puzzles: list[Puzzle] = []

    def refuse(error: PuzzleError) -> None:
        if on_error is None:
            raise _advised(error, source)
        on_error(_advised(error, source))

    _engine.read_all(*_contents(source), encode(options), lambda *it: puzzles.append(wrap(*it)), refuse)
    _warn(puzzles)
    return puzzles
