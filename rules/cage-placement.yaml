version: 1
id: cage-placement
name: Cage placement
rank: 150
level: medium
weight: 20

summary: A candidate goes when no arrangement of its cage can use it.
kinds: [killer, calcudoku]
idea: >-
  A combination may have a digit and still be unable to put it in some cell, because its other digits would then not
  fit the other cells. In a Calcudoku, a repeated digit must sit in cells that share no line, which often fixes the
  corner of a bent cage.
spot: >-
  Look at cages of three or four cells with few combinations, where one or two cells have few candidates. Fill in
  those cells first, and see what is left for the others.
bound: >-
  One cage or hidden cage, with at most 7 open cells and 16 combinations left.
mistake: >-
  Checking one combination only. The candidate stays if any combination can use it in that cell.

examples:
  - note: >-
      The cage is {1,4,4} or {2,2,4}, and the digit that repeats must go at the two ends.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 16, op: "*", cells: [r1c1, r1c2, r2c1]}
      progress:
        marks: {r1c1: [1, 2, 4], r1c2: [1, 2, 4], r2c1: [1, 2, 4]}
  - note: >-
      Both combinations still fit, but see what a 2 in the middle would leave for r1c3.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 8, cells: [r1c1, r1c2, r1c3]}
      progress:
        marks: {r1c1: [1, 5], r1c2: [1, 2, 3, 4, 5], r1c3: [2, 3, 4]}

near_misses:
  - note: >-
      r1c1 is as narrow as before, but now a 2 in the middle works, as [1,2,5].
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 8, cells: [r1c1, r1c2, r1c3]}
      progress:
        marks: {r1c1: [1, 5], r1c2: [1, 2, 3, 4, 5], r1c3: [1, 2, 3, 4, 5]}
