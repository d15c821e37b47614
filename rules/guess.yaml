version: 1
id: guess
name: Guess
rank: 400
level: extreme
weight: 200

summary: No technique applies, so the search supplies a digit.
kinds: [killer, calcudoku]
idea: >-
  This is not a technique, and it proves nothing. When no rule that is allowed makes progress, one digit is taken from
  the solution that the search found, and the logic goes on from there. The walkthrough says so, and the grade counts
  it.
spot: >-
  There is nothing to spot. Use `--no-guess` to stop at this point and study the position.
bound: >-
  One digit at a time.
mistake: >-
  Guessing too soon. Most published puzzles never need it, so look again for a total that you have missed.

examples:
  - note: >-
      With only singles allowed, this puzzle cannot be started.
    rules: [naked-single, hidden-single, last-cell]
    puzzle:
      kind: calcudoku
      size: 3
      cages:
        - {target: 3, op: "+", cells: [r1c1, r1c2]}
        - {target: 1, op: "-", cells: [r2c1, r3c1]}
        - {target: 4, op: "+", cells: [r1c3, r2c3]}
        - {target: 6, op: "*", cells: [r2c2, r3c2, r3c3]}

near_misses:
  - note: >-
      With one digit in, the same singles finish the puzzle, and nothing is guessed.
    rules: [naked-single, hidden-single, last-cell]
    puzzle:
      kind: calcudoku
      size: 3
      cages:
        - {target: 3, op: "+", cells: [r1c1, r1c2]}
        - {target: 1, op: "-", cells: [r2c1, r3c1]}
        - {target: 4, op: "+", cells: [r1c3, r2c3]}
        - {target: 6, op: "*", cells: [r2c2, r3c2, r3c3]}
      progress:
        digits: {r1c1: 1}
