version: 1
id: common-peers
name: Common peers
rank: 160
level: medium
weight: 24

summary: A cell that sees every place of a digit that a cage must hold cannot be that digit.
kinds: [killer, calcudoku]
idea: >-
  A cage that must hold a digit puts it in one of a few cells. Those need not share a house: a cell that sees each of
  them, one by its row, another by its box or its own cage, loses the digit all the same.
spot: >-
  Look at bent cages and hidden cages with a digit that is in every combination, and at the cells in the crook of the
  bend.
bound: >-
  One cage or hidden cage, with at most 24 combinations.
mistake: >-
  Missing one of the digit's places. The cell must see them all.

examples:
  - note: >-
      The cage must hold a 1. r1c5 sees r1c3 along the row, and the other two cells in its box.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 8, cells: [r1c3, r1c4, r2c4]}
      progress:
        marks: {r1c3: [1, 2, 3, 4, 5], r1c4: [1, 2, 3, 4, 5], r2c4: [1, 2, 3, 4, 5]}

near_misses:
  - note: >-
      The same cells see the whole cage, but no digit is in all of {1,2,6}, {1,3,5} and {2,3,4}.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 9, cells: [r1c3, r1c4, r2c4]}
      progress:
        marks: {r1c3: [1, 2, 3, 4, 5, 6], r1c4: [1, 2, 3, 4, 5, 6], r2c4: [1, 2, 3, 4, 5, 6]}
