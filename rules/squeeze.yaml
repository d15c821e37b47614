version: 1
id: squeeze
name: Squeezed total
rank: 395
level: extreme
weight: 120

summary: Houses and cages leave a total that its cells can only just make.
kinds: [killer, calcudoku]
idea: >-
  Add some rows and take away some columns, and the cells where they cross cancel. Cages that lie on one side become
  numbers. If the few cells that are left reach their total only with the added ones at their least and the others at
  their most, each must stay that low or that high. Where houses cancel, puzzlers call this set
  equivalence.
spot: >-
  Try it on a grid with few cages in a regular pattern, where nothing else gives a start. Pick lines in one direction
  that run through the low cages, and lines in the other through the high ones.
bound: >-
  Grids up to 9 cells wide. At most 12 houses and 14 sum cages, each counted once or twice. At most 16 open cells are left,
  and are bounded in sets of up to 3.
mistake: >-
  Taking two cells to total at least three when they do not see each other.

examples:
  - note: >-
      Rows 1 and 2 share four cells with columns 1 and 2. The rows' cages are so much lower than the columns' that the two
      cells left over must be far apart.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 14, op: "+", cells: [r1c3, r1c4, r2c3, r2c4]}
        - {target: 10, op: "+", cells: [r1c5, r1c6, r2c5]}
        - {target: 16, op: "+", cells: [r3c1, r3c2, r4c1, r4c2]}
        - {target: 12, op: "+", cells: [r5c1, r5c2, r6c1]}

near_misses:
  - note: >-
      With these totals the two cells are equal, and any digit will do for both.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 14, op: "+", cells: [r1c3, r1c4, r2c3, r2c4]}
        - {target: 10, op: "+", cells: [r1c5, r1c6, r2c5]}
        - {target: 14, op: "+", cells: [r3c1, r3c2, r4c1, r4c2]}
        - {target: 10, op: "+", cells: [r5c1, r5c2, r6c1]}
