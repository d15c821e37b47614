"""Times OR-Tools CP-SAT, with one worker, on puzzle objects, one a line on standard input.

Prints a verdict for each, then the CPU seconds spent in the solver. Building the model is not timed.
"""

import itertools
import json
import math
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ortools.sat.python import cp_model  # type: ignore[import-not-found,unused-ignore]

SECONDS_PER_SOLVE = 10
PRIMES = (2, 3, 5, 7, 11, 13)


@dataclass
class Cell:
    value: Any
    # A Boolean for each digit.
    holds: dict[int, Any]


def power(prime: int, number: int) -> int:
    return 1 + power(prime, number // prime) if number and number % prime == 0 else 0


def total(cells: list[Cell]) -> Any:
    return sum(cell.value for cell in cells)


def product_is(cells: list[Cell], target: int) -> Iterator[Any]:
    yield target == math.prod(prime ** power(prime, target) for prime in PRIMES)
    for prime in PRIMES:
        yield sum(power(prime, digit) * holds for cell in cells for digit, holds in cell.holds.items()) == power(
            prime, target
        )


def largest_is(cells: list[Cell], largest: int) -> Iterator[Any]:
    yield sum(cell.holds[largest] for cell in cells) >= 1
    yield (sum(holds for cell in cells for digit, holds in cell.holds.items() if digit > largest) == 0)


def ways(cells: list[Cell], op: str, target: int) -> Iterator[list[Any]]:
    """Each way to meet a clue, as linear constraints."""
    if op == "?":
        for shown in "+*-/" if len(cells) == 2 else "+*":
            yield from ways(cells, shown, target)
    elif op in "+=" or len(cells) == 1:
        yield [total(cells) == target]
    elif op == "*":
        yield list(product_is(cells, target))
    elif op == "-":
        yield from (
            [total(cells) == 2 * top - target, *largest_is(cells, top)] for top in cells[0].holds if top >= target
        )
    else:
        tops = (top for top in cells[0].holds if top % target == 0)
        yield from ([*product_is(cells, top * top // target), *largest_is(cells, top)] for top in tops)


def houses(size: int, killer: bool) -> Iterator[list[str]]:
    height = max(rows for rows in range(1, math.isqrt(size) + 1) if size % rows == 0)
    for rows, columns in [(1, size), (size, 1)] + [(height, size // height)] * killer:
        for top, left in itertools.product(range(0, size, rows), range(0, size, columns)):
            yield [f"r{top + row + 1}c{left + column + 1}" for row in range(rows) for column in range(columns)]


def add_cell(model: Any, size: int) -> Cell:
    cell = Cell(model.new_int_var(1, size, ""), {digit: model.new_bool_var("") for digit in range(1, size + 1)})
    model.add_exactly_one(cell.holds.values())
    model.add_map_domain(cell.value, list(cell.holds.values()), 1)
    return cell


def add_cage(model: Any, cells: list[Cell], cage: dict[str, Any]) -> None:
    options = list(ways(cells, cage.get("op", "+"), cage["target"]))
    chosen = [model.new_bool_var("") for _ in options]
    model.add_bool_or(chosen)
    for choice, constraints in zip(chosen, options):
        for constraint in constraints:
            model.add(constraint).only_enforce_if([choice] if len(options) > 1 else [])


def build(puzzle: dict[str, Any]) -> tuple[Any, list[Any]]:
    model: Any = cp_model.CpModel()
    size, killer = puzzle["size"], puzzle["kind"] == "killer"
    digits = range(1, size + 1)
    grid = {f"r{row}c{column}": add_cell(model, size) for row in digits for column in digits}
    for house in houses(size, killer):
        model.add(total([grid[name] for name in house]) == sum(digits))
        for digit in digits:
            model.add_exactly_one(grid[name].holds[digit] for name in house)
    for name, digit in puzzle.get("givens", {}).items():
        model.add(grid[name].holds[digit] == 1)
    for cage in puzzle["cages"]:
        cells = [grid[name] for name in cage["cells"]]
        add_cage(model, cells, cage)
        if killer:
            for digit in digits:
                model.add_at_most_one(cell.holds[digit] for cell in cells)
    return model, [holds for cell in grid.values() for holds in cell.holds.values()]


def solve(solver: Any, model: Any) -> tuple[Any, float]:
    """The status and the CPU time. CP-SAT's own limit is on wall time, which would cut it short on a busy machine."""
    start, done = time.process_time(), threading.Event()

    def watch() -> None:
        while not done.wait(0.2):
            if time.process_time() - start > SECONDS_PER_SOLVE:
                solver.stop_search()

    threading.Thread(target=watch, daemon=True).start()
    status = solver.solve(model)
    done.set()
    return status, time.process_time() - start


def judge(puzzle: dict[str, Any]) -> tuple[str, float]:
    """Solves, forbids that solution and solves again."""
    model, booleans = build(puzzle)
    solver: Any = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    spent = 0.0
    for verdict in ("none", "unique"):
        status, seconds = solve(solver, model)
        spent += seconds
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return verdict if status == cp_model.INFEASIBLE else "unknown", spent
        model.add_bool_or([~holds for holds in booleans if solver.value(holds)])
    return "multiple", spent


if __name__ == "__main__":
    results = [judge(json.loads(line)) for line in sys.stdin]
    print(*(verdict for verdict, _ in results), sum(spent for _, spent in results), sep="\n")
