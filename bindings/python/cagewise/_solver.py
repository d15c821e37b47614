"""Stepping through a puzzle."""

import json
import threading
from collections.abc import Iterator
from typing import Any, Unpack

from . import _engine
from ._errors import CagewiseError, InputError
from ._options import Options, encode
from ._puzzle import Puzzle, unwrap, wrap
from ._results import Report, Step


class _OpenMove(Step):
    def __init__(self, move: _engine.Move, position: "Solver") -> None:
        super().__init__(json.loads(move.step()), position._puzzle, lambda: json.loads(position._here().steps()))
        self._move, self._position = move, position


class Solver:
    """A puzzle in the course of being solved, one move at a time. It never guesses.

    It starts from the givens and the puzzle's progress, with the rules that the `Options` allow. A solver and its
    moves stay on the thread that made them, and hold the GIL while they work.
    """

    def __init__(self, puzzle: Puzzle, /, **options: Unpack[Options]) -> None:
        self._options, self._thread = encode(options), threading.current_thread()
        self._native = _engine.Solver(unwrap(puzzle), self._options)
        self._puzzle = wrap(self._native.puzzle())

    def _here(self) -> _engine.Solver:
        if threading.current_thread() is not self._thread:
            raise CagewiseError(f"a Solver and its moves stay on the thread that made them, {self._thread.name}")
        return self._native

    def moves(self) -> Iterator[Step]:
        """The moves that are open now, easiest first. The harder rules are asked only if you read that far.

        Raises `Refusal` at the work limit.
        """
        return self.copy()._open_moves()

    def _open_moves(self) -> Iterator[Step]:
        moves = self._here().moves()
        while self._here() and (move := moves.take()):
            yield _OpenMove(move, self)

    def apply(self, move: Step) -> None:
        """Makes a move that `moves` gave, here or on the way here.

        Raises `InputError` if it comes from elsewhere, or has nothing left to conclude.
        """
        if not isinstance(move, _OpenMove):
            raise InputError("expected a move that `Solver.moves` gave")
        move._position._here()
        self._here().apply(move._move)

    def candidates(self, cell: str) -> set[int]:
        """The digits that a cell, such as `r4c5`, may still hold."""
        return set(self._here().candidates(str(cell)))

    def digit(self, cell: str) -> int | None:
        """The digit placed in the cell."""
        return self._here().digit(str(cell))

    @property
    def solved(self) -> bool:
        """Whether every cell is placed, and no rule is broken."""
        return self._here().is_solved()

    @property
    def contradicted(self) -> bool:
        """Whether the last move showed that the position has no solution."""
        return self._here().is_contradicted()

    def trace(self) -> Report:
        """The moves made so far, as a report that can be printed and verified."""
        return Report(self._here().trace(), self._puzzle, self._options)

    def copy(self) -> "Solver":
        """A solver that goes on from here by itself. This is cheap."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), _native=self._here().copy())
        return other

    def __copy__(self) -> "Solver":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Solver":
        return self.copy()
