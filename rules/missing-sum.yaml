version: 1
id: missing-sum
name: Missing sum
rank: 138
level: medium
weight: 21

summary: Houses whose other cages are known give the sum of a cage with no clue.
kinds: [killer, calcudoku]
idea: >-
  A cage with no clue still has a sum. If some houses, less the cages with a known sum, leave just that cage, the rest
  is its sum, however many cells it has. From then on it counts like any other cage, in further totals and across its
  signs.
spot: >-
  Look for a row, a column or a few boxes with just one blank cage in them.
bound: >-
  Neighbouring lines, or up to four boxes, with at most 3 cages across their border.
mistake: >-
  Using a cage with no clue that sticks out of the houses. The total then gives only its part inside.

examples:
  - note: >-
      The row's two clues leave the four cells of the blank cage.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 20, cells: [r1c1, r1c2, r1c3]}
        - {target: 14, cells: [r1c4, r1c5]}
        - {cells: [r1c6, r1c7, r1c8, r1c9]}

near_misses:
  - note: >-
      The blank cage has a fifth cell in row 2.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 20, cells: [r1c1, r1c2, r1c3]}
        - {target: 14, cells: [r1c4, r1c5]}
        - {cells: [r1c6, r1c7, r1c8, r1c9, r2c9]}
