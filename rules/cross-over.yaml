version: 1
id: cross-over
name: Cross-over
rank: 116
level: medium
weight: 19

summary: A cell that sees all of a digit's places in a house cannot be that digit.
kinds: [killer, calcudoku]
idea: >-
  A house holds each digit in one of its places, so a cell that sees them all loses the digit. With diagonals, jigsaw
  regions, extra houses or cages with no clue, that cell may see each place in a different way: one along its row,
  another down its column.
spot: >-
  Look for a digit with two or three places on a diagonal, and then at the corners of the rectangles that they span,
  and at the other diagonal.
bound: >-
  One digit in one house. It is tried only where a puzzle has other houses than the usual, or killer cages with no
  clue.
mistake: >-
  Missing a third place for the digit, which the cell does not see.

examples:
  - note: >-
      The 6 of the diagonal is in r2c2 or r5c5. r2c5 and r5c2 each see one along the row and the other along the
      column.
    puzzle:
      kind: killer
      size: 6
      partial: true
      diagonals: true
      cages: []
      progress:
        marks: {r1c1: [1, 2, 3], r3c3: [1, 2, 3], r4c4: [1, 2, 3, 4, 5], r6c6: [1, 2, 3, 4, 5]}

near_misses:
  - note: >-
      The diagonal has four places for 6, and no cell sees them all.
    puzzle:
      kind: killer
      size: 6
      partial: true
      diagonals: true
      cages: []
      progress:
        marks: {r3c3: [1, 2, 3], r4c4: [1, 2, 3, 4, 5]}
