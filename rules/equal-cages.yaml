version: 1
id: equal-cages
name: Equal cages
rank: 206
level: hard
weight: 35

summary: Equal cages cancel in a total, or share it.
kinds: [killer, calcudoku]
idea: >-
  Two equal cages may stand in for each other, though neither sum is known. If some houses leave just the two, each
  has half. If one lies inside the houses and the other sticks out, they cancel, and leave a total for the other
  cells.
spot: >-
  At each = sign, add up the houses that hold both cages, or whose border runs along the sign.
bound: >-
  At most 4 signs, leaving at most 4 cells, or 3 on two sides, or one cage with no clue.
mistake: >-
  Taking equal cages to hold the same digits. Only their sums are the same.

examples:
  - note: >-
      The row leaves 16 for two equal cages.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 29, cells: [r1c1, r1c2, r1c3, r1c4, r1c5]}
        - {cells: [r1c6, r1c7]}
        - {cells: [r1c8, r1c9]}
      relations:
        - {left: r1c7, is: "=", right: r1c8}

near_misses:
  - note: >-
      The two cages total 16, but one is greater.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 29, cells: [r1c1, r1c2, r1c3, r1c4, r1c5]}
        - {cells: [r1c6, r1c7]}
        - {cells: [r1c8, r1c9]}
      relations:
        - {left: r1c7, is: ">", right: r1c8}
