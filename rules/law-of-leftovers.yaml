version: 1
id: law-of-leftovers
name: Law of leftovers
rank: 146
level: medium
weight: 26

summary: Where lines nearly match regions, the cells left over on each side hold the same digits.
kinds: [killer, calcudoku]
idea: >-
  Some lines hold every digit as often as the same number of regions do. Take away the cells that they share, and the
  cells left in the lines hold the same digits as those that stick out. So a digit that one side cannot hold leaves
  the other, and a digit on one side needs a place on the other. If the lines are one more than the houses, and
  nothing sticks out, the cells left hold every digit once: those are the hidden houses of a windoku.
spot: >-
  Draw a line right across a jigsaw between two rows or columns, and look for places where few cells of the regions
  cross it.
bound: >-
  At most 6 neighbouring lines, with at most 8 cells left over on each side.
mistake: >-
  Pairing the cells off one by one. The two sides hold the same digits in any order, and a side may repeat a digit.

examples:
  - note: >-
      Row 1 and box 1 share three cells, so r1c4 and r2c1 are the same digit.
    puzzle:
      kind: killer
      size: 4
      partial: true
      regions:
        - [r1c1, r1c2, r1c3, r2c1]
        - [r1c4, r2c2, r2c3, r2c4]
        - [r3c1, r3c2, r4c1, r4c2]
        - [r3c3, r3c4, r4c3, r4c4]
      cages: []
      progress:
        marks: {r2c1: [1, 2]}

near_misses:
  - note: >-
      r1c4 and r2c1 already have the same candidates.
    puzzle:
      kind: killer
      size: 4
      partial: true
      regions:
        - [r1c1, r1c2, r1c3, r2c1]
        - [r1c4, r2c2, r2c3, r2c4]
        - [r3c1, r3c2, r4c1, r4c2]
        - [r3c3, r3c4, r4c3, r4c4]
      cages: []
      progress:
        marks: {r1c4: [1, 2], r2c1: [1, 2]}
