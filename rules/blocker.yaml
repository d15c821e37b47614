version: 1
id: blocker
name: Blocker
rank: 190
level: hard
weight: 30

summary: A combination is out if it would leave a neighbour with nothing.
kinds: [killer, calcudoku]
idea: >-
  A 15(2) is {6,9} or {7,8}, so it holds a 6 or a 7 either way. A cage in the same house therefore cannot take both.
  In general a combination is out when it shares a digit with every option of another cage, or of one cell, in the
  same house.
spot: >-
  Look for cages with two combinations and cells with two candidates, and try their neighbours' combinations against
  them.
bound: >-
  One house and at most 3 blockers. Each cage has at most 12 options there, and each cell at most 3 candidates.
mistake: >-
  Striking a combination that clashes with only some of the neighbour's options.

examples:
  - note: >-
      The 15(2) holds a 6 or a 7, whichever combination it takes.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 15, cells: [r1c1, r1c2]}
        - {target: 13, cells: [r1c4, r1c5]}
      progress:
        marks: {r1c1: [6, 7, 8, 9], r1c2: [6, 7, 8, 9], r1c4: [4, 5, 6, 7, 8, 9], r1c5: [4, 5, 6, 7, 8, 9]}

near_misses:
  - note: >-
      Each of {3,9}, {4,8} and {5,7} clashes with one combination of the 15(2), but leaves it the other.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 15, cells: [r1c1, r1c2]}
        - {target: 12, cells: [r1c4, r1c5]}
      progress:
        marks: {r1c1: [6, 7, 8, 9], r1c2: [6, 7, 8, 9], r1c4: [3, 4, 5, 7, 8, 9], r1c5: [3, 4, 5, 7, 8, 9]}
