version: 1
id: innies-outies
name: Innies and outies
rank: 140
level: medium
weight: 25

summary: The few cells left inside some houses, or sticking out of them, have a known total.
kinds: [killer, calcudoku]
idea: >-
  Take one house or several that do not cross, and so know their total. Less the cages wholly inside, that is the
  total of the cells left inside: the innies. Or add up every cage that reaches into the houses and take their total
  off, which gives the cells that stick out: the outies. One cell is placed; several are a hidden cage.
spot: >-
  Run your eye along the border of the top one, two or three rows, then the columns, then groups of boxes. Look for a
  border that few cages cross.
bound: >-
  Neighbouring rows, neighbouring columns or a cluster of boxes, with at most 3 open cells left.
mistake: >-
  Assuming that a hidden cage has no repeated digit. Its cells differ only where they see each other.

examples:
  - note: >-
      Five cages cover the top two rows, and two cells stick out.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 5, op: "+", cells: [r1c1, r2c1]}
        - {target: 9, op: "+", cells: [r1c2, r1c3, r1c4]}
        - {target: 12, op: "+", cells: [r2c2, r2c3, r2c4]}
        - {target: 11, op: "+", cells: [r1c5, r2c5, r3c5]}
        - {target: 13, op: "+", cells: [r1c6, r2c6, r3c6]}

near_misses:
  - note: >-
      Row 1 has four innies, which total 20. That is too many for this rule, and too near the average to rule out any
      digit.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 13, cells: [r1c6, r1c7, r1c8]}
