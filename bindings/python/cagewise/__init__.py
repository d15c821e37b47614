"""Solves, explains and grades Killer Sudoku and Calcudoku the way a good human does.

>>> import cagewise
>>> puzzle = cagewise.read("3/ A1 B1 \\n 2 C1 \\n 5+ A2 A3 \\n 3x B2 C2 \\n 1- B3 C3")
>>> cagewise.grade(puzzle).grade.level
'beginner'
"""

from ._engine import VERSION as _VERSION
from ._errors import CagewiseError, InputError, Note, PuzzleError, PuzzleWarning, Refusal
from ._jobs import explain, generate, grade, hint, solve, verify, why
from ._options import Kind, Level, Options, ReadOptions, Request, Verdict
from ._puzzle import Cage, Puzzle, read, read_all
from ._results import Grade, Hint, Mistake, Report, Step, Verification
from ._solver import Solver

__version__: str = _VERSION

__all__ = [
    "Cage",
    "CagewiseError",
    "Grade",
    "Hint",
    "InputError",
    "Kind",
    "Level",
    "Mistake",
    "Note",
    "Options",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "ReadOptions",
    "Refusal",
    "Report",
    "Request",
    "Solver",
    "Step",
    "Verdict",
    "Verification",
    "explain",
    "generate",
    "grade",
    "hint",
    "read",
    "read_all",
    "solve",
    "verify",
    "why",
]

# Tracebacks, help and pickles then use the public names, and not those of these private modules.
for _name in __all__:
    if globals()[_name].__module__.startswith(f"{__name__}."):
        globals()[_name].__module__ = __name__
