version: 1
id: overlap
name: Overlap
rank: 280
level: expert
weight: 52

summary: Houses that cross count their shared cells twice.
kinds: [killer, calcudoku]
idea: >-
  The totals of a row and a column can be added even though they cross, as long as the shared cell is counted twice.
  Take off the cages that cover them, and the shared cells are left with a known total. The same goes for a line and a
  box.
spot: >-
  Look for cages that follow a cross, a T or an L made of two houses, and bend round its corner.
bound: >-
  Two crossing bands, each a box or at most 3 lines. At most 4 open cells are left, or 3 on two sides.
mistake: >-
  Forgetting that the shared cells are still there once after their cage has been taken off.

examples:
  - note: >-
      The cages cover row 1 and column 1 exactly, and one of them bends round the corner.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 7, op: "+", cells: [r1c1, r1c2, r2c1]}
        - {target: 5, op: "+", cells: [r1c3, r1c4]}
        - {target: 11, op: "+", cells: [r1c5, r1c6]}
        - {target: 7, op: "+", cells: [r3c1, r4c1]}
        - {target: 8, op: "+", cells: [r5c1, r6c1]}

near_misses:
  - note: >-
      The corner cage is the same, but too much of the row and the column is left over.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 7, op: "+", cells: [r1c1, r1c2, r2c1]}
        - {target: 5, op: "+", cells: [r1c3, r1c4]}
