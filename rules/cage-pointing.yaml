version: 1
id: cage-pointing
name: Cage pointing
rank: 170
level: medium
weight: 23

summary: However a cage is arranged, it puts a digit in one house.
kinds: [killer, calcudoku]
idea: >-
  A cage may reach outside a house and still always put a certain digit inside it, because the arrangements that would
  put the digit elsewhere do not fit. The rest of the house then loses the digit. In reverse, when only the cage can
  give the house a digit, the arrangements that do not are out.
spot: >-
  Write out the arrangements of a bent cage with few combinations, and read off what falls in each line. A repeated
  digit in a Calcudoku cage must use two rows and two columns.
bound: >-
  One digit, one house, and one cage or hidden cage with at most 7 open cells and 24 combinations.
mistake: >-
  Looking at the combinations and not the arrangements. It matters which cell takes the digit.

examples:
  - note: >-
      The cage has 1 in its corner and 4 at both ends, or 4 in its corner and 2 at both ends.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 16, op: "*", cells: [r1c1, r1c2, r2c1]}
      progress:
        marks: {r1c1: [1, 4], r1c2: [2, 4], r2c1: [2, 4]}

near_misses:
  - note: >-
      The cage always holds a 3, but that may be at either end alone, so neither line is sure of it.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 18, op: "*", cells: [r1c1, r1c2, r2c1]}
      progress:
        marks: {r1c1: [1, 2, 3, 6], r1c2: [1, 3, 6], r2c1: [1, 3, 6]}
