version: 1
id: killer-subset
name: Killer subset
rank: 220
level: hard
weight: 40

summary: Cages and cells in one house use up a few digits between them.
kinds: [killer, calcudoku]
idea: >-
  A 5(2) is {1,4} or {2,3}, so it holds exactly one of 1 and 2. With a cell of {1,2} in the same house, both digits
  are spoken for, and the rest of the house loses them. In the hidden form, the only cages that can hold some digits
  have barely room for them, so each must take as many as it can.
spot: >-
  Pick two or three digits at the low or the high end, and count how many of them each cage in the house must hold, or
  can hold.
bound: >-
  At most 4 digits in one house, among cages with at most 12 options there.
mistake: >-
  Counting a cage that has one combination with none of the digits.

examples:
  - note: >-
      The cage holds a 1 or a 2, and r1c5 holds the other.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 5, cells: [r1c1, r1c2]}
      progress:
        marks: {r1c1: [1, 2, 3, 4], r1c2: [1, 2, 3, 4], r1c5: [1, 2]}

near_misses:
  - note: >-
      A 7(2) may be {3,4}, which has neither 1 nor 2.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 7, cells: [r1c1, r1c2]}
      progress:
        marks: {r1c1: [1, 2, 3, 4, 5, 6], r1c2: [1, 2, 3, 4, 5, 6], r1c5: [1, 2]}
