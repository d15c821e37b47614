version: 1
id: combination-elimination
name: Combination elimination
rank: 90
level: easy
weight: 8

summary: Combinations that clash with the candidates are struck, with the digits that only they used.
kinds: [killer, calcudoku]
idea: >-
  A combination is out if it lacks a digit already placed in the cage, needs a digit that no cell can take, or has
  nothing for one of the cells. Digits that only the struck combinations used then leave the cage. With two cells
  open, a digit also goes when the other cell has lost its partner.
spot: >-
  Whenever a cage's cell loses a candidate, go back to that cage's list. Keep the lists of short cages in the margin,
  and cross them off.
bound: >-
  One cage or hidden cage. A larger list is first written out when at most 24 combinations fit.
mistake: >-
  Striking a combination because one cell cannot take one of its digits. Another cell of the cage may still take it.

examples:
  - note: >-
      The 6 in row 1 takes away one of the four ways to make 10, and the 4 goes with it.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 10, cells: [r1c1, r1c2]}
      progress:
        digits: {r1c5: 6}
        marks: {r1c1: [1, 2, 3, 4, 7, 8, 9], r1c2: [1, 2, 3, 4, 7, 8, 9]}

near_misses:
  - note: >-
      r1c1 cannot be 5, but {1,2,5} stays, because either of the other cells can take the 5.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 8, cells: [r1c1, r1c2, r1c3]}
      progress:
        marks: {r1c1: [1, 2, 3, 4], r1c2: [1, 2, 3, 4, 5], r1c3: [1, 2, 3, 4, 5]}
