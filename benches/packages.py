"""Times the Python package and the WebAssembly beside the command, and weighs the static site."""

import argparse
import gzip
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench import COMMANDS, HERE, Bench, measure, ms, output, row, table

ROOT = HERE.parent
TURNS = 7


def python(bench: Bench, sets: dict[str, list[str]]) -> None:
    title = f"Grading a book of 500, as whole processes on all cores (median of {TURNS} turns)"
    table(title, "Set", "Command, wall ms", "Python, wall ms", "Ratio", "Ratio of CPU times")
    for name, puzzles in sets.items():
        book = bench.batch(puzzles, 500)
        commands = (
            [bench.cagewise, "grade", book, "--format", "json"],
            [sys.executable, ROOT / "bindings/python/example/grade_book.py", book],
        )
        if len(output(*commands[1])) != 501:
            sys.exit(f"The Python package did not grade all of {name}.")
        turns = [[measure(*command) for command in commands] for _ in range(TURNS)]
        figures = [(one.wall, two.wall, two.wall / one.wall, two.cpu / one.cpu) for one, two in turns]
        first, second, *ratios = map(statistics.median, zip(*figures, strict=True))
        row(name, ms(first), ms(second), *(f"{ratio:.2f}" for ratio in ratios))


def wasm(bench: Bench, sets: dict[str, list[str]], site: Path) -> None:
    table("Mean CPU ms a puzzle as WebAssembly in Node (and how many times the command's)", "Set", *COMMANDS)
    for name, puzzles in sets.items():
        means = {it: float(*output("node", HERE / "time_wasm.mjs", site, it, lines=puzzles)) for it in COMMANDS}
        row(name, *(f"{ms(mean)} ({mean / bench.mean(command, puzzles):.1f}×)" for command, mean in means.items()))

    table("The static site, in kB", "Part", "As it is sent", "Unpacked")
    files = [file for file in site.rglob("*") if file.is_file()]
    first = [file for file in files if file.parent.name != "lazy"]
    modules = {str(file.relative_to(site)): [file] for file in files if file.suffix == ".packed"}
    for name, part in {"a first visit": first, **modules}.items():
        sent = sum(file.stat().st_size for file in part)
        whole = sum(len(gzip.decompress(it.read_bytes()) if it.suffix == ".packed" else it.read_bytes()) for it in part)
        row(name, f"{sent / 1000:,.0f}", f"{whole / 1000:,.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/run packages", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="sets of puzzles in JSON Lines (default: generated ones)")
    parser.add_argument("--cagewise", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--parts", nargs="+", choices=("python", "wasm"), default=("python", "wasm"))
    parser.add_argument("--built", action="store_true", help="time the package and target/site as they are")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench, site = (
            Bench(args.cagewise, Path(scratch), 1),
            (ROOT / "target" if args.built else Path(scratch)) / "site",
        )
        sets = {path.stem: path.read_text().strip().splitlines() for path in args.files}
        sets = sets or {"symmetric killers": bench.dailies(30)}
        if "python" in args.parts:
            if not args.built:
                install = ["install", "--quiet", "--force-reinstall", str(ROOT / "bindings/python")]
                subprocess.run([sys.executable, "-m", "pip", *install], check=True)
            python(bench, sets)
        if "wasm" in args.parts:
            if not args.built:
                subprocess.run([ROOT / "web/build", site], stdout=sys.stderr, check=True)
            wasm(bench, sets, site)


if __name__ == "__main__":
    main()
