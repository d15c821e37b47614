"""Times cagewise beside OR-Tools CP-SAT and Simon Tatham's Keen, and checks that their verdicts agree."""

import argparse
import itertools
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from deal import deal

HERE = Path(__file__).parent
CPSAT: list[object] = [sys.executable, HERE / "time_cpsat.py"]
PARTS = ("solving", "large", "generating", "batches", "setting", "pictures")
COMMANDS = ("solve", "grade", "explain")
KINDS = ("killer", "calcudoku")
# Extreme is left out: one such 9x9 killer takes many seconds to find.
LEVELS = ("beginner", "easy", "medium", "hard", "expert")
LARGE_SIZES = (12, 16)
# A set is repeated until it takes this long, so that starting the process does not count.
LEAST_SECONDS = 0.5
# A shared machine's speed drifts, so runs that are compared take turns.
TURNS = 21


@dataclass
class Usage:
    cpu: float
    wall: float
    megabytes: float
    status: int


@dataclass
class Contest:
    peer_mean: float
    # How many puzzles each gave up on.
    peer_unknown: int
    unknown: int


def measure(*command: object, also: int = 0) -> Usage:
    """`also` is one more exit status that is no failure."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    # 1 and 3 are verdicts: no solution or several, and a work limit.
    if process.returncode not in (0, 1, 3, also):
        sys.exit(f"{command} ended with status {process.returncode}")
    cpu, wall = usage.ru_utime + usage.ru_stime, time.perf_counter() - start
    return Usage(cpu, wall, usage.ru_maxrss / 1024, process.returncode)


def output(*command: object, lines: Iterable[str] = ()) -> list[str]:
    done = subprocess.run(list(map(str, command)), input="\n".join(lines), capture_output=True, text=True, check=False)
    return done.stdout.splitlines()


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title: str, *heads: str) -> None:
    print(f"\n{title}\n")
    row(*heads)
    row(*["---"] * len(heads))


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f}" if seconds >= 0.1 else f"{seconds * 1000:.3g}"


@dataclass
class Bench:
    cagewise: str
    scratch: Path
    sample: int
    disagreements: int = 0

    def batch(self, puzzles: list[str], count: int) -> Path:
        path = self.scratch / "batch.jsonl"
        with path.open("w") as file:
            file.writelines(f"{line}\n" for line in itertools.islice(itertools.cycle(puzzles), count))
        return path

    def run(self, command: str, path: Path, jobs: int = 1) -> Usage:
        return measure(self.cagewise, command, path, "--format", "json", "--jobs", jobs)

    def generate(self, kind: str, level: str, count: int) -> list[object]:
        request = ["--kind", kind, "--size", 9, "--level", level, "--count", count, "--seed", 1]
        return [self.cagewise, "generate", *request, "--format", "json"]

    def mean(self, command: str, puzzles: list[str]) -> float:
        seconds = self.run(command, self.batch(puzzles, len(puzzles))).cpu
        count = len(puzzles) * math.ceil(LEAST_SECONDS / max(seconds, 0.001))
        return (seconds if count == len(puzzles) else self.run(command, self.batch(puzzles, count)).cpu) / count

    def peer(self, command: list[object], puzzles: list[str]) -> Contest:
        """Each verdict that both programs reach is compared."""
        ours = [json.loads(line) for line in output(self.cagewise, "solve", "-", "--format", "json", lines=puzzles)]
        *verdicts, seconds = output(*command, lines=puzzles)
        for result, verdict in zip(ours, verdicts, strict=True):
            if verdict != result["verdict"] and "unknown" not in (verdict, result["verdict"]):
                print(f"{result['id']}: {result['verdict']}, but {command[-1]} says {verdict}", file=sys.stderr)
                self.disagreements += 1
        unknown = sum(result["verdict"] == "unknown" for result in ours)
        return Contest(float(seconds) / len(puzzles), verdicts.count("unknown"), unknown)

    def keen(self, puzzles: list[str]) -> str:
        ids = output(self.cagewise, "convert", "-", "--to", "keen-id", lines=puzzles)
        return (
            ms(self.peer(["time_keen"], ids).peer_mean)
            if len(ids) == len(puzzles) and shutil.which("time_keen")
            else ""
        )

    def solving(self, sets: dict[str, list[str]], commands: list[str]) -> None:
        title = "Mean CPU ms a puzzle on one thread (and how many times as fast as CP-SAT)"
        table(title, "Set", "Puzzles", "CP-SAT", "Keen", *commands)
        for name, puzzles in sets.items():
            sample = puzzles[:: math.ceil(len(puzzles) / self.sample)]
            cpsat = self.peer(CPSAT, sample).peer_mean
            means = (self.mean(command, puzzles) for command in commands)
            row(name, len(puzzles), ms(cpsat), self.keen(sample), *(f"{ms(it)} ({cpsat / it:.0f}×)" for it in means))

    def large(self, count: int) -> None:
        title = "Random large grids: mean CPU ms on one thread, which counts those that end unknown"
        table(title, "Set", "Puzzles", "CP-SAT", "Unknown", "solve", "Unknown")
        for size, kind in itertools.product(LARGE_SIZES, KINDS):
            puzzles = [deal(kind, size, seed) for seed in range(count)]
            contest, mean = self.peer(CPSAT, puzzles), self.mean("solve", puzzles)
            ours = f"{ms(mean)} ({contest.peer_mean / mean:.0f}×)"
            row(f"{size}×{size} {kind}", count, ms(contest.peer_mean), contest.peer_unknown, ours, contest.unknown)

    def generating(self, count: int) -> None:
        table("Mean CPU ms to generate a 9×9 on one thread", "Kind", *LEVELS)
        for kind in KINDS:
            row(kind, *(ms(measure(*self.generate(kind, level, count), "--jobs", 1).cpu / count) for level in LEVELS))
        # Debian's Keen is unpacked without the libraries that it loads, so it may be there and not start.
        if shutil.which("sgt-keen") and output("sgt-keen", "--version"):
            print(f"\nsgt-keen --generate 30 9dx: {ms(measure('sgt-keen', '--generate', 30, '9dx').cpu / 30)} ms each")
        else:
            print("\nKeen's generator is left out: it needs apt and GTK 3 (Debian's libgtk-3-0).")

    def speed_ups(self, command: str, path: Path) -> tuple[float, float]:
        """Of two threads, and of two processes that share nothing, which is the most that the machine gives."""
        one, two = (self.run(command, path, jobs).wall for jobs in (1, 2))
        with ThreadPoolExecutor(2) as pool:
            apart = [usage.wall for usage in pool.map(lambda _: self.run(command, path), range(2))]
        return one / two, sum(one / wall for wall in apart)

    def batches(self, puzzles: list[str]) -> None:
        table("Batches of `solve` on two threads", "Puzzles", "CPU s", "Wall s", "Peak MB, at most")
        for count in (20_000, 200_000):
            usage = self.run("solve", self.batch(puzzles, count), jobs=2)
            row(f"{count:,}", f"{usage.cpu:.2f}", f"{usage.wall:.2f}", f"{usage.megabytes:.0f}")
        table(f"Speed over one thread (median of {TURNS} turns)", "Command", "Two threads", "Two processes")
        for command, count in (("solve", 10_000), ("grade", 1_000)):
            path = self.batch(puzzles, count)
            turns = [self.speed_ups(command, path) for _ in range(TURNS)]
            row(command, *(f"{statistics.median(column):.2f}" for column in zip(*turns, strict=True)))
        easy = self.batch(output(*self.generate("killer", "easy", 1)), 1)
        wall = statistics.median(measure(self.cagewise, "explain", easy).wall for _ in range(21))
        print(f"\nExplaining one easy 9×9 killer, as a whole process: {ms(wall)} ms of wall time")

    def fill(self, puzzle: str) -> float:
        """The CPU time to choose new clues for the puzzle's cages, which is endless if none are found."""
        layout = json.loads(puzzle) | {"givens": {}}
        layout["cages"] = [{"cells": cage["cells"]} for cage in layout["cages"]]
        path = self.batch([json.dumps(layout)], 1)
        usage = measure(self.cagewise, "generate", "--layout", path, "--seed", 1, "--jobs", 1, also=2)
        return usage.cpu if usage.status == 0 else math.inf

    def setting(self, sets: dict[str, list[str]]) -> None:
        table("CPU ms to fill a layout", "Layouts of", "Layouts", "Not filled", "Median", "Nine in ten", "Slowest")
        for name, puzzles in sets.items():
            times = sorted(map(self.fill, puzzles[:: math.ceil(len(puzzles) / self.sample)]))
            shown = (times[math.ceil(share * len(times)) - 1] for share in (0.5, 0.9, 1))
            row(name, len(times), times.count(math.inf), *map(ms, shown))
        table("A 6×9 inch book of 1,000 from a file, on two threads", "Set", "CPU s", "Wall s", "Peak MB, at most")
        for name, puzzles in sets.items():
            book = self.scratch / "book.yaml"
            book.write_text(f"title: A thousand\npaper: 6x9\nsections: [files: {self.batch(puzzles, 1_000).name}]")
            usage = measure(self.cagewise, "book", book, "--jobs", 2)
            row(name, f"{usage.cpu:.2f}", f"{usage.wall:.2f}", f"{usage.megabytes:.0f}")

    def dailies(self, count: int) -> list[str]:
        """Killers like a newspaper's: symmetric, and from easy to hard."""
        commands = ([*self.generate("killer", level, count), "--symmetry", "half-turn"] for level in LEVELS[1:4])
        return [line for command in commands for line in output(*command)]

    def pictures(self) -> None:
        table(
            "Reading a 9×9 killer, as a whole process (medians of 5)",
            "picture",
            "CPU s",
            "wall s",
            "MB",
            "read exactly",
        )
        puzzle, drawn = HERE.parent / "puzzles/killer.txt", self.scratch / "drawn.png"
        measure(self.cagewise, "render", puzzle, "--output", drawn)
        measure(self.cagewise, "render", puzzle, "--no-answers", "--output", self.scratch / "page.pdf")
        measure(sys.executable, HERE / "photos.py", drawn, self.scratch)
        for name in ("screenshot.png", "photo.jpg", "page.pdf"):
            runs = [measure(self.cagewise, "convert", self.scratch / name, "--to", "json") for _ in range(5)]
            cpu, wall = statistics.median(run.cpu for run in runs), statistics.median(run.wall for run in runs)
            read, wanted = (
                output(self.cagewise, "convert", it, "--to", "ps-string") for it in (self.scratch / name, puzzle)
            )
            row(name, f"{cpu:.2f}", f"{wall:.2f}", f"{runs[0].megabytes:.0f}", "yes" if read == wanted else "no")


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/run", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="sets of puzzles in JSON Lines (default: generated ones)")
    parser.add_argument("--cagewise", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=COMMANDS)
    parser.add_argument("--sample", type=int, default=500, help="the most puzzles of a set for a peer, or to fill")
    parser.add_argument("--count", type=int, default=30, help="how many puzzles to generate of each kind and level")
    parser.add_argument("--large", type=int, default=10, help="how many large puzzles to deal of each kind and size")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.cagewise, Path(scratch), max(args.sample, 1))
        sets = {path.stem: [line for line in path.read_text().splitlines() if line.strip()] for path in args.files}
        for kind in () if sets else KINDS:
            sets[kind] = [line for level in LEVELS[:4] for line in output(*bench.generate(kind, level, args.count))]
        if not all(sets.values()):
            sys.exit("A set holds no puzzle.")
        if "solving" in args.parts:
            bench.solving(sets, args.commands)
        if "large" in args.parts:
            bench.large(max(args.large, 1))
        if "generating" in args.parts:
            bench.generating(args.count)
        if "batches" in args.parts:
            bench.batches(next(iter(sets.values())))
        if "setting" in args.parts:
            bench.setting(sets if args.files else {"symmetric killers": bench.dailies(args.count)})
        if "pictures" in args.parts:
            bench.pictures()
    if bench.disagreements:
        sys.exit(f"{bench.disagreements} verdicts disagree.")


if __name__ == "__main__":
    main()
