version: 1
id: sum-algebra
name: Sum algebra
rank: 290
level: expert
weight: 54

summary: Known totals are added or subtracted so that most of their cells cancel.
kinds: [killer, calcudoku]
idea: >-
  Cages and hidden cages are equations. If one lies inside another, the difference of their totals is the total of the
  cells left. If they only overlap, the shared cells cancel and leave a difference between the others.
spot: >-
  Write down each hidden cage that you find, and compare each new one with the cages and hidden cages that share its
  cells.
bound: >-
  Two totals, neither itself found by this rule. At most 4 open cells are left, or 3 on two sides.
mistake: >-
  Dropping a cell that is in only one of the two totals.

examples:
  - note: >-
      The hidden cage at the end of row 1 shares r1c9 with the upright cage.
    rules: [rule-of-45]
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 15, cells: [r1c3, r1c4, r1c5]}
        - {target: 11, cells: [r1c6, r1c7]}
        - {target: 12, cells: [r1c9, r2c9]}

near_misses:
  - note: >-
      r1c9 cancels again, but that leaves four cells on two sides, too many to tell anything.
    rules: [rule-of-45]
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 15, cells: [r1c3, r1c4, r1c5]}
        - {target: 11, cells: [r1c6, r1c7]}
        - {target: 22, cells: [r1c9, r2c9, r3c9, r4c9]}
