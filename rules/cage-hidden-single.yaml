version: 1
id: cage-hidden-single
name: Hidden single in a cage
rank: 100
level: easy
weight: 11

summary: A digit that a cage must hold has one cell left in it.
kinds: [killer, calcudoku]
idea: >-
  If a digit is in every combination that a cage has left, the cage must hold it, just as a house must. When only one
  of its cells can take the digit, it goes there.
spot: >-
  Note the digits that a cage cannot do without, such as the 1 of an 8(3), the 9 of a 22(3) or the 5 of a 60× in a
  6×6, and watch their places.
bound: >-
  One cage or hidden cage, with at most 24 combinations.
mistake: >-
  Placing a digit that only some of the combinations hold.

examples:
  - note: >-
      The cage cannot do without a 9, and row 1 has its 9 already.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 22, cells: [r1c1, r1c2, r2c1]}
      progress:
        digits: {r1c9: 9}
        marks: {r1c1: [5, 6, 7, 8], r1c2: [5, 6, 7, 8], r2c1: [5, 6, 7, 8, 9]}

near_misses:
  - note: >-
      Only r2c1 can take a 9 here too, but a 21(3) can do without one, as {6,7,8}.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 21, cells: [r1c1, r1c2, r2c1]}
      progress:
        digits: {r1c9: 9}
        marks: {r1c1: [4, 5, 6, 7, 8], r1c2: [4, 5, 6, 7, 8], r2c1: [4, 5, 6, 7, 8, 9]}
