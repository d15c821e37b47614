version: 1
id: innies-outies-large
name: Large innies and outies
rank: 200
level: hard
weight: 34

summary: Innies or outies of four or five cells still have a useful total.
kinds: [killer, calcudoku]
idea: >-
  The arithmetic is that of innies and outies, but it leaves more cells. Such a hidden cage tells you something when
  its total is very small or very large, or once its cells have lost most of their candidates.
spot: >-
  Work out the totals of borders that you passed over at first, and keep those that are far from average: a cell of a
  9×9 averages 5.
bound: >-
  Neighbouring rows, neighbouring columns or a cluster of boxes, with 4 or 5 open cells left.
mistake: >-
  Using the combinations of a real cage for cells that do not all see each other, and may repeat a digit.

examples:
  - note: >-
      Four innies are many, but their total is the smallest possible: they will be {1,2,3,4}.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 17, cells: [r1c1, r1c2]}
        - {target: 18, cells: [r1c6, r1c7, r1c8]}

near_misses:
  - note: >-
      Seven innies are too many. Their total says no more than the cage does.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 17, cells: [r1c1, r1c2]}
