"""What a type checker makes of the installed package. This is only checked."""

from typing import assert_type

import cagewise

puzzle = cagewise.read("", kind="killer")
assert_type(cagewise.grade(puzzle, up_to="easy").grade, cagewise.Grade | None)
assert_type(cagewise.explain([puzzle], jobs=2), list[cagewise.Report])
assert_type(cagewise.generate("killer", 6), cagewise.Puzzle)
assert_type(cagewise.generate("killer", 6, count=2), list[cagewise.Puzzle])
assert_type(next(cagewise.Solver(puzzle).moves()).places, dict[str, int])
cagewise.hint(puzzle, up_to="simple")  # type: ignore[arg-type]
