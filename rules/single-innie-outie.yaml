version: 1
id: single-innie-outie
name: Single innie or outie
rank: 105
level: easy
weight: 14

summary: The cages of two or three houses leave one cell inside, or one sticking out.
kinds: [killer, calcudoku]
idea: >-
  This is the rule of 45 for several houses: two rows of a 9×9 total 90, and three total 135. If their whole cages
  leave one cell, an innie, it makes up the difference. If cages cover them and one cell sticks out, an outie, it is
  what the cages make beyond that total.
spot: >-
  Follow the line below the top two or three rows, then the other edges, then the outline of two neighbouring boxes.
  Look for a border that only one cage crosses.
bound: >-
  At most 3 neighbouring rows, columns or boxes, with one open cell left.
mistake: >-
  Subtracting the wrong way round. An innie is the houses less the cages, and an outie is the cages less the houses.

examples:
  - note: >-
      Five cages cover the top two rows, and just one cell sticks out.
    puzzle:
      kind: killer
      size: 6
      partial: true
      cages:
        - {target: 5, cells: [r1c1, r2c1]}
        - {target: 9, cells: [r1c2, r1c3, r1c4]}
        - {target: 12, cells: [r2c2, r2c3, r2c4]}
        - {target: 7, cells: [r1c5, r2c5]}
        - {target: 13, cells: [r1c6, r2c6, r3c6]}

near_misses:
  - note: >-
      Two cells stick out here. Their total is known, but neither digit is.
    puzzle:
      kind: killer
      size: 6
      partial: true
      cages:
        - {target: 5, cells: [r1c1, r2c1]}
        - {target: 9, cells: [r1c2, r1c3, r1c4]}
        - {target: 12, cells: [r2c2, r2c3, r2c4]}
        - {target: 11, cells: [r1c5, r2c5, r3c5]}
        - {target: 13, cells: [r1c6, r2c6, r3c6]}
