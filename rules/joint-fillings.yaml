version: 1
id: joint-fillings
name: Joint fillings
rank: 300
level: expert
weight: 56

summary: Two cages that overlap or see each other can be filled together in only a few ways.
kinds: [killer, calcudoku]
idea: >-
  Each of two cages may look fine alone, while some of its arrangements leave the other with none. Write out the ways
  to fill both at once, cell by cell. A candidate or a combination that is in none of them goes.
spot: >-
  Look for a hidden cage that shares cells with a real one, or for two small cages side by side, once both are down to
  a few arrangements.
bound: >-
  Two cages or hidden cages, one with at most 12 arrangements and the other at most 60, and at most 12 fillings
  together.
mistake: >-
  Listing combinations and not arrangements. Two cages that see each other only in part may share a digit, in cells
  that do not.

examples:
  - note: >-
      The upper cage is [1,4] or [2,3]. Try [1,3] beneath each of them.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 5, op: "+", cells: [r1c1, r1c2]}
        - {target: 4, op: "+", cells: [r2c1, r2c2]}
      progress:
        marks: {r1c1: [1, 2], r1c2: [3, 4], r2c1: [1, 3], r2c2: [1, 3]}

near_misses:
  - note: >-
      Every arrangement of the 7+ fits beneath [1,4] or beneath [2,3].
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 5, op: "+", cells: [r1c1, r1c2]}
        - {target: 7, op: "+", cells: [r2c1, r2c2]}
      progress:
        marks: {r1c1: [1, 2], r1c2: [3, 4]}
