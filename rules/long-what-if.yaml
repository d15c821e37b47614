version: 1
id: long-what-if
name: Long what-if
rank: 390
level: extreme
weight: 120

summary: A supposition leads to a contradiction, further off than an expert would look.
kinds: [killer, calcudoku]
idea: >-
  The argument is that of a what-if, and just as sound, but it takes more steps than a person can hold in mind. A
  puzzle that needs one is graded extreme.
spot: >-
  Work on a copy of the grid. Choose a supposition that places several digits at once, and write down each step so
  that you can check it.
bound: >-
  One supposition and at most 30 steps, which may also use an expert's patterns, but no chain or overlap.
mistake: >-
  Losing track of which marks depend on the supposition.

examples:
  - note: >-
      With only singles to follow, no supposition here ends within twelve steps.
    rules: [naked-single, hidden-single, last-cell, what-if]
    puzzle:
      kind: calcudoku
      size: 6
      cages:
        - {target: 10, op: "*", cells: [r1c1, r1c2, r2c1]}
        - {target: 18, op: "+", cells: [r1c3, r1c4, r1c5, r2c5]}
        - {target: 24, op: "*", cells: [r1c6, r2c6]}
        - {target: 6, op: "*", cells: [r2c2, r2c3, r2c4]}
        - {target: 4, op: "=", cells: [r3c1]}
        - {target: 14, op: "+", cells: [r3c2, r3c3, r3c4, r4c3]}
        - {target: 2, op: "-", cells: [r3c5, r3c6]}
        - {target: 24, op: "*", cells: [r4c1, r4c2, r5c1]}
        - {target: 72, op: "*", cells: [r4c4, r4c5, r5c4, r6c4]}
        - {target: 5, op: "=", cells: [r4c6]}
        - {target: 90, op: "*", cells: [r5c2, r6c2, r6c3]}
        - {target: 4, op: "=", cells: [r5c3]}
        - {target: 5, op: "=", cells: [r5c5]}
        - {target: 7, op: "+", cells: [r5c6, r6c5, r6c6]}
        - {target: 3, op: "=", cells: [r6c1]}
      progress:
        digits: {r1c2: 1, r3c1: 4, r3c5: 1, r3c6: 3, r4c6: 5, r5c3: 4, r5c5: 5, r6c1: 3}
        marks: {
          r1c1: [2, 5], r1c3: [2, 3, 5, 6], r1c4: [2, 3, 4, 5, 6], r1c5: [2, 3, 4, 6], r1c6: [4, 6],
          r2c1: [2, 5], r2c2: [2, 3, 4, 5, 6], r2c3: [1, 2, 3], r2c4: [1, 2, 3], r2c5: [2, 3, 4, 6], r2c6: [4, 6],
          r3c2: [2, 5, 6], r3c3: [2, 5, 6], r3c4: [2, 5, 6],
          r4c1: [1, 6], r4c2: [2, 3, 4], r4c3: [1, 2, 3, 6], r4c4: [1, 2, 3, 4, 6], r4c5: [2, 3, 4],
          r5c1: [1, 6], r5c2: [2, 3, 6], r5c4: [1, 2, 3, 6], r5c6: [1, 2],
          r6c2: [2, 4, 5, 6], r6c3: [1, 2, 5, 6], r6c4: [1, 2, 4, 5, 6], r6c5: [4, 6], r6c6: [1, 2],
          }

near_misses:
  - note: >-
      A 1 in r1c1 fills the whole grid with no contradiction, but so does a 2. Following a supposition to the end does
      not prove it.
    rules: [naked-single, hidden-single, last-cell]
    puzzle:
      kind: calcudoku
      size: 4
      partial: true
      cages: []
      progress:
        digits: {
          r1c3: 3, r1c4: 4,
          r2c3: 4, r2c4: 3,
          r3c1: 3, r3c2: 4, r3c3: 1, r3c4: 2,
          r4c1: 4, r4c2: 3, r4c3: 2, r4c4: 1,
          }
