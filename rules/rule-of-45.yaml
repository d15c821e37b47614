version: 1
id: rule-of-45
name: Rule of 45
rank: 60
level: beginner
weight: 10

summary: A house's total, less its whole cages, is the total of the cells left.
kinds: [killer, calcudoku]
idea: >-
  A row, column or box holds each digit once, so its total is known: 45 in a 9×9, 21 in a 6×6, 10 in a 4×4. Take off
  the cages that lie wholly inside it and any digits already known, and you have the total of the cells that are left.
  One cell is placed at once. Several are a hidden cage, with combinations like any other. If the cages cover the
  house and one cell sticks out, that cell is what they make beyond its total.
spot: >-
  Look for a house whose cages fit it almost exactly. The rows and columns at the edge, and the corner boxes, are the
  likeliest.
bound: >-
  One house, with at most 2 open cells left inside it, or one sticking out.
mistake: >-
  Taking off the whole clue of a cage that lies only partly inside. In a Calcudoku, also taking off a clue that is not
  a sum, before you know what its digits add up to.

examples:
  - note: >-
      Three cages fill all of row 1 but its last cell.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 15, cells: [r1c3, r1c4, r1c5]}
        - {target: 13, cells: [r1c6, r1c7, r1c8]}
        - {target: 14, cells: [r1c9, r2c9]}
  - note: >-
      The same works for the lines of a Calcudoku. Those of a 6×6 total 21.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 7, op: "+", cells: [r1c1, r1c2]}
        - {target: 9, op: "+", cells: [r1c3, r1c4, r1c5]}
        - {target: 3, op: "-", cells: [r1c6, r2c6]}
  - note: >-
      Three cages cover the row, and one cell sticks out.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 20, cells: [r1c3, r1c4, r1c5, r1c6]}
        - {target: 19, cells: [r1c7, r1c8, r1c9, r2c9]}

near_misses:
  - note: >-
      The 20 and the 22 lie only partly in row 1, so neither can be taken off. That leaves four cells, too many to help.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 15, cells: [r1c3, r1c4, r1c5]}
        - {target: 20, cells: [r1c6, r1c7, r2c6, r2c7]}
        - {target: 22, cells: [r1c8, r1c9, r2c8, r2c9]}
  - note: >-
      Every cage lies inside row 1, but the 2÷ and the 3− may each have several sums, so only the 7+ can be taken off.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 7, op: "+", cells: [r1c1, r1c2]}
        - {target: 2, op: "/", cells: [r1c3, r1c4]}
        - {target: 3, op: "-", cells: [r1c5, r1c6]}
