"""Each call gives what the command prints."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import cagewise
import pytest

SMALL = cagewise.read(Path("puzzles/killer-small.txt"))


def command(line, text=""):
    arguments = [os.environ["CAGEWISE"], *line.split()]
    return subprocess.run(arguments, input=text, capture_output=True, encoding="utf-8", check=False).stdout


def same(result, line, given=None):
    text = json.dumps(given.to_dict()) if given else ""
    results = result if isinstance(result, list) else [result]
    printed = command(f"{line} --format json", text).splitlines()
    assert [it.to_dict() for it in results] == [json.loads(it) for it in printed]


@pytest.mark.parametrize("name", ["killer", "killer-small", "calcudoku", "calcudoku-hidden"])
def test_every_job(name):
    puzzle = cagewise.read(Path(f"puzzles/{name}.txt"))
    assert puzzle.to_dict() == json.loads(command(f"convert puzzles/{name}.txt --to json"))
    for job in ("solve", "grade", "explain", "hint"):
        same(getattr(cagewise, job)(puzzle), f"{job} -", puzzle)
    same(cagewise.why(puzzle, "r2c2"), "why - r2c2", puzzle)
    same(cagewise.why(puzzle, "r2c2", 3), "why - r2c2 3", puzzle)
    trace = cagewise.explain(puzzle)
    same(cagewise.verify(trace), "verify -", trace)
    moves = json.loads(command(f"moves puzzles/{name}.txt --format json"))["steps"]
    assert [move.to_dict() for move in cagewise.Solver(puzzle).moves()] == moves


def test_options():
    same(cagewise.explain(SMALL, style="forum", full=True), "explain - --style forum --full", SMALL)
    same(cagewise.explain(SMALL, only={"last-cell"}, guess=False), "explain - --only last-cell --no-guess", SMALL)
    same(cagewise.grade(SMALL, up_to="beginner"), "grade - --up-to beginner", SMALL)
    same(cagewise.grade(SMALL, max_work=10), "grade - --max-work 10", SMALL)
    marked = SMALL.with_progress(marks={"r1c1": {1}})
    same(cagewise.hint(marked), "hint -", marked)
    same(cagewise.hint(marked, ignore_marks=True), "hint - --ignore-marks", marked)


def test_a_rule_file(tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text("version: 1\nrules:\n  - {id: last-cell, weight: 9}\n")
    report = cagewise.grade(SMALL, rules=rules.read_text())
    assert report != cagewise.grade(SMALL)
    same(report, f"grade - --rules {rules}", SMALL)


def test_generate():
    made = cagewise.generate("killer", 6, level="easy", variant="diagonal", seed=4, count=3)
    same(made, "generate --kind killer --size 6 --level easy --variant diagonal --seed 4 --count 3")
    layout = cagewise.Puzzle({"kind": "killer", "size": 6, "cages": [{"cells": it.cells} for it in SMALL.cages]})
    same(cagewise.generate(layout=layout, seed=1), "generate --layout - --seed 1", layout)


def test_a_trace_that_fails():
    trace = cagewise.explain(SMALL).to_dict()
    del trace["steps"][0]
    result = cagewise.verify(trace)
    assert not result and result.why and result.step
    assert result.to_dict() == json.loads(command("verify - --format json", json.dumps(trace)))


def test_text_and_pictures():
    file = "puzzles/killer-small.txt"
    assert str(cagewise.explain(SMALL, style="forum")) == command(f"explain {file} --style forum")
    assert str(cagewise.hint(SMALL)) == command(f"hint {file} --stage 3")
    assert SMALL.write("yaml").strip() == command(f"convert {file} --to yaml").strip()
    assert SMALL._repr_svg_() == command(f"render {file} --to svg")


def test_the_example_grades_a_book_and_names_what_it_cannot_read(tmp_path):
    book = tmp_path / "book.jsonl"
    book.write_text(command("generate --size 6 --count 4 --seed 1 --format json") + '{"kind": "killer"}\n')
    done = subprocess.run([sys.executable, "example/grade_book.py", book], capture_output=True, text=True, check=False)
    graded = [json.loads(line) for line in command(f"grade {book} --format json").splitlines()[:4]]
    rows = [(float(row["score"]), row["id"]) for row in csv.DictReader(done.stdout.splitlines())]
    assert rows == sorted(((it["grade"]["score"], it["id"]) for it in graded), key=lambda row: row[0])
    assert done.returncode == 1 and "line 5" in done.stderr
