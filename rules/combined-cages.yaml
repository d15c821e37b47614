version: 1
id: combined-cages
name: Combined cages
rank: 270
level: expert
weight: 50

summary: Neighbours in a house have only a few ways to share its digits.
kinds: [killer, calcudoku]
idea: >-
  Cages in one house cannot share a digit, so list the ways in which their combinations go together. A combination
  that is in none of those ways is out. A digit that is in all of them leaves the rest of the house.
spot: >-
  Look for two or three short cages in a house that draw on the same digits, such as two low sums or two high ones.
bound: >-
  At most 4 cages or cells of one house, and at most 12 cases.
mistake: >-
  Leaving a case out. Take the first cage's combinations in order, and try each against all of the next one's.

examples:
  - note: >-
      The two cages draw on the same high digits, and go together in only two ways.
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
      These go together in four ways. Every combination is in one of them, and no digit is in all.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 15, cells: [r1c1, r1c2]}
        - {target: 10, cells: [r1c4, r1c5]}
      progress:
        marks: {r1c1: [6, 7, 8, 9], r1c2: [6, 7, 8, 9]}
