"""Checks that what a cagewise binary prints conforms to the schemas.

python3 schemas/check.py target/debug/cagewise
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

HERE = Path(__file__).resolve().parent
SCHEMAS = {path.name: json.loads(path.read_text()) for path in HERE.glob("*.json")}
SEVERAL = "6+ A1 B1 C1\n6+ A2 B2 C2\n6+ A3 B3 C3"
NONE = "4+ A1 B1\n9x C1 B2 C2\n1- A2 A3\n2/ B3 C3"
OUT_OF_REACH = NONE.replace("4+", "3+").replace("9x", "5x")


def validator(name: str) -> Draft202012Validator:
    resources = [(file, Resource.from_contents(text)) for file, text in SCHEMAS.items()]
    registry: Registry[Any] = Registry().with_resources(resources)
    schema = SCHEMAS[f"{name}.schema.json"]
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema, registry=registry)


def run(binary: str, *arguments: str) -> list[Any]:
    command = [binary, *arguments, "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stdout, f"{command}: {done.stderr}"
    return [json.loads(line) for line in done.stdout.splitlines()]


def main(binary: str) -> None:
    files = [str(path) for path in sorted(HERE.parent.glob("puzzles/*.txt"))]
    puzzles = run(binary, "convert", *files)
    played = [{**puzzles[0], "progress": {"digits": {"r1c1": n}}} for n in (1, 2)]
    results = [
        *run(binary, "explain", *files),
        *run(binary, "explain", "--full", files[0]),
        *run(binary, "explain", "--only", "naked-single,what-if", files[0]),
        *run(binary, "explain", "--diagnose", SEVERAL, NONE, OUT_OF_REACH, "no\npuzzle"),
        *run(binary, "solve", *files),
        *run(binary, "grade", *files),
        *run(binary, "why", files[0], "r2c2"),
        *(hint for puzzle in played for hint in run(binary, "hint", json.dumps(puzzle))),
    ]
    released = (HERE.parent / "tests/released/traces.jsonl").read_text()
    results += [json.loads(line) for line in released.splitlines()]
    for name, values in [("puzzle", puzzles + played), ("trace", results)]:
        for value in values:
            validator(name).validate(value)
    assert not validator("puzzle").is_valid({**puzzles[0], "size": 17})
    assert not validator("trace").is_valid({**results[0], "steps": [{"rule": "guess"}]})
    print(f"{len(puzzles + played)} puzzles and {len(results)} results conform")


if __name__ == "__main__":
    main(sys.argv[1])
