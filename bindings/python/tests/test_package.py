import copy
import doctest
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import cagewise
import pytest
from cagewise import InputError, PuzzleError, Refusal, Solver

TEXT = Path("puzzles/killer-small.txt").read_text()
SMALL = cagewise.read(TEXT)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: cagewise.read("calcudoku 3\n7+ A1 D9"), PuzzleError, "line 2: .*D9"),
        (lambda: cagewise.read("puzzles/killer.txt"), PuzzleError, "pass a pathlib.Path"),
        (lambda: cagewise.read(7), InputError, "not int"),
        (lambda: cagewise.read(TEXT * 2), InputError, "another starts on line"),
        (lambda: cagewise.read(TEXT, format="morse"), InputError, "^format: .*morse"),
        (lambda: cagewise.Puzzle({**SMALL.to_dict(), "size": 5}), PuzzleError, "5"),
        (lambda: SMALL.with_progress({"r9c9": 1}), PuzzleError, "r9c9"),
        (lambda: SMALL.write("keen-id"), InputError, "(?i)keen"),
        (lambda: cagewise.solve(TEXT), InputError, "not str"),
        (lambda: cagewise.solve([SMALL, None]), InputError, "not NoneType"),
        (lambda: cagewise.solve([SMALL], jobs=0), InputError, "^jobs: "),
        (lambda: cagewise.solve(SMALL, max_wrok=1), InputError, "^max_wrok: there is no such option"),
        (lambda: cagewise.grade(SMALL, up_to="easyish"), InputError, "^up_to: .*easyish"),
        (lambda: cagewise.grade(SMALL, rules=Path("rules.yaml")), InputError, "not plain data"),
        (lambda: cagewise.why(SMALL, "r9c9"), InputError, "no cell r9c9"),
        (lambda: cagewise.why(SMALL, "r1c1", 257), InputError, "257 is not a digit"),
        (lambda: cagewise.generate("killer"), InputError, "`size`"),
        (lambda: cagewise.generate("killer", 5, count=9), InputError, "5"),
        (lambda: cagewise.verify(cagewise.solve(SMALL)), InputError, "no `puzzle` and `steps`"),
        (lambda: list(Solver(SMALL, max_work=1).moves()), Refusal, "work limit"),
    ],
)
def test_bad_input_names_the_place_and_the_cause(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_refusal_has_the_verdict():
    with pytest.raises(Refusal) as raised:
        cagewise.hint(cagewise.Puzzle({"kind": "killer", "size": 4, "cages": [], "partial": True}))
    assert pickle.loads(pickle.dumps(raised.value)).verdict == "multiple"


def test_a_file_is_named_and_may_be_in_any_encoding(tmp_path):
    book, errors = tmp_path / "book.txt", []
    book.write_text(f"{TEXT}\ncalcudoku 3\n7× A1 D9\n\n{TEXT}", encoding="utf-16")
    with pytest.raises(PuzzleError, match=r"book\.txt:"):
        cagewise.read_all(book)
    assert cagewise.read_all(book, on_error=errors.append) == [SMALL, SMALL]
    assert [error.faults[0].line for error in errors] == [TEXT.count("\n") + 3]


def test_a_likely_mistake_is_a_warning_at_the_callers_line():
    with pytest.warns(cagewise.PuzzleWarning, match="ignored") as caught:
        assert cagewise.read(TEXT, kind="calcudoku").notes
    assert caught[0].filename == __file__


def test_a_batch_keeps_its_order_on_any_threads():
    book = cagewise.generate("calcudoku", 4, count=20, seed=1)
    assert cagewise.explain(iter(book), jobs=3) == [cagewise.explain(puzzle) for puzzle in book]
    assert cagewise.solve([]) == cagewise.generate("killer", 4, count=0) == []


# The helper speaks only if it gets the GIL while the batch runs: the long switch interval keeps it from doing so before.
ENDLESS = """
import pathlib, sys, threading, cagewise
book = [cagewise.read(pathlib.Path("puzzles/killer-tough.txt"))] * 200_000
sys.setswitchinterval(1000)
gate = threading.Lock()
gate.acquire()
threading.Thread(target=lambda: (gate.acquire(), print("running", flush=True))).start()
try:
    gate.release()
    cagewise.explain(book)
except KeyboardInterrupt:
    print("stopped", cagewise.solve(book[0]).verdict)
"""


def test_a_batch_frees_the_gil_and_ctrl_c_stops_it():
    # A shell starts a job in the background with SIGINT ignored.
    program = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n{ENDLESS}"
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "running\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=300)[0] == "stopped unique\n"
        finally:
            child.kill()


def test_results_cross_to_other_processes():
    trace = cagewise.explain(SMALL)
    assert trace.steps
    back = pickle.loads(pickle.dumps(trace))
    assert (back, {back.puzzle}, back.steps[3].svg()) == (trace, {SMALL}, trace.steps[3].svg())


def test_a_step_draws_its_own_position_and_a_title_stays_text():
    puzzle = cagewise.Puzzle({**SMALL.to_dict(), "meta": {"title": "<script>&"}})
    solver = Solver(puzzle)
    for _ in range(5):
        solver.apply(move := next(solver.moves()))
    assert move.svg() == solver.trace().steps[-1].svg() != solver.trace().steps[0].svg()
    figure = ElementTree.fromstring(move._repr_html_())
    assert (figure.findtext(".//{*}title"), figure.findtext("figcaption")) == ("<script>&", move.text)


def test_a_copy_of_a_solver_goes_its_own_way():
    solver = Solver(SMALL)
    other, first = copy.copy(solver), next(solver.moves())
    solver.apply(first)
    with pytest.raises(InputError, match="nothing new"):
        solver.apply(first)
    with pytest.raises(InputError, match="Solver.moves"):
        other.apply(solver.trace().steps[0])
    assert (len(solver.trace().steps), len(other.trace().steps), other.digit("r1c1")) == (1, 0, None)


def test_a_solver_refuses_another_thread():
    solver = Solver(SMALL)
    with ThreadPoolExecutor(1) as pool, pytest.raises(cagewise.CagewiseError, match="thread"):
        pool.submit(solver.candidates, "r1c1").result()


def test_the_packages_docstring_runs():
    assert doctest.testmod(cagewise) == (0, 3)
