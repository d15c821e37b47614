version: 1
id: innie-outie-difference
name: Innie-outie difference
rank: 210
level: hard
weight: 38

summary: When cells are left both inside and outside some houses, their totals differ by a known amount.
kinds: [killer, calcudoku]
idea: >-
  Count some of the cages that cross a border and leave out the others. Then the cells left inside, less the cells
  that stick out, equal the houses' total less the cages counted. Each side limits the other, and a difference of 0
  between two cells makes them equal.
spot: >-
  Look for a border crossed by two or three cages, each of which has just one cell on one side of it. The larger the
  difference, the more it tells.
bound: >-
  At most 4 open cells on the two sides together.
mistake: >-
  Getting the sign wrong. If the cages counted total more than the houses, it is the outies that are larger.

examples:
  - note: >-
      Count the bent cage in with row 1, and leave out the upright one. That leaves one cell inside and one outside.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 15, cells: [r1c3, r1c4, r1c5]}
        - {target: 12, cells: [r1c6, r1c7, r1c8, r2c8]}
        - {target: 18, cells: [r1c9, r2c9, r3c9]}

near_misses:
  - note: >-
      Here two cells are left inside and three outside. So many cells can make almost any difference.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 15, cells: [r1c3, r1c4, r1c5]}
        - {target: 25, cells: [r1c6, r1c7, r2c7, r2c8, r3c7]}
