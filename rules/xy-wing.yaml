version: 1
id: xy-wing
name: XY-wing
rank: 320
level: expert
weight: 53

summary: Whichever of two digits one cell takes, one of two others takes a third digit.
kinds: [killer, calcudoku]
idea: >-
  The pivot is x or y. It sees one cell that is x or z and another that is y or z. Whichever the pivot takes, one of
  those two pincers is left with z, so a cell that sees both pincers loses z.
spot: >-
  Among the cells with two candidates, look for three that have three digits between them but do not all see each
  other.
bound: >-
  Three cells.
mistake: >-
  Using two pincers that share the same digit with the pivot. They must answer its two digits, one each.

examples:
  - note: >-
      r1c1 is the pivot. One pincer is in its row and one in its column.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2], r1c4: [1, 3], r4c1: [2, 3]}

near_misses:
  - note: >-
      Both pincers answer the pivot's 1. If it is 2, neither is forced.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2], r1c4: [1, 3], r4c1: [1, 3]}
