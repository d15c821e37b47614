version: 1
id: last-cell
name: Last cell
rank: 30
level: beginner
weight: 3

summary: Arithmetic gives the last open cell of a cage.
kinds: [killer, calcudoku]
idea: >-
  When all the cells of a cage but one are known, subtract them from the sum, or divide them out of the product, and
  what is left is the last digit. A cage of one cell simply holds its clue.
spot: >-
  Each time you place a digit, glance at its cage. Fill in the cages of one cell before anything else.
bound: >-
  One cage or hidden cage, with one cell open.
mistake: >-
  Forgetting that a difference or a quotient works both ways. Beside a 3, a 2− may be 1 or 5.

examples:
  - note: >-
      Two of the cage's three digits are in.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 17, cells: [r1c1, r1c2, r1c3]}
      progress:
        digits: {r1c1: 9, r1c2: 5}
  - note: >-
      A quotient works both ways, but a 6×6 has no 12.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 2, op: "/", cells: [r1c1, r1c2]}
      progress:
        digits: {r1c1: 6}

near_misses:
  - note: >-
      Both 3 − 1 and 5 − 3 make 2, so r1c2 is not settled.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 2, op: "-", cells: [r1c1, r1c2]}
      progress:
        digits: {r1c1: 3}
        marks: {r1c2: [1, 5]}
