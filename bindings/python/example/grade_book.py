"""Grades a book into a table, easiest first: python grade_book.py book.jsonl > grades.csv"""

import csv
import sys
from pathlib import Path

import cagewise


def main(book: Path) -> int:
    unread: list[cagewise.PuzzleError] = []
    reports = cagewise.grade(cagewise.read_all(book, on_error=unread.append))

    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["number", "id", "verdict", "level", "score", "hardest"])
    for number, report in sorted(enumerate(reports, 1), key=lambda it: it[1].grade.score if it[1].grade else -1):
        grade = [report.grade.level, report.grade.score, report.grade.hardest] if report.grade else ["", "", ""]
        table.writerow([number, report.puzzle.id, report.verdict, *grade])

    for error in unread:
        print(f"{book}: {error}", file=sys.stderr)
    return 1 if unread else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
