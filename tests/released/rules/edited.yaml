version: 1
id: xyz-wing
name: XYZ-wing
rank: 5
level: expert
weight: 55

summary: An XY-wing whose pivot may itself hold the shared digit.
kinds: [killer]
idea: >-
  The pivot is x, y or z, and sees one cell that is x or z and another that is y or z. One of the three must be z, so
  a cell that sees all three loses z.
spot: >-
  Look for a cell with three candidates that has one pincer in its box or cage and the other in its row or column.
bound: >-
  Three cells.
mistake: >-
  Removing z from a cell that sees both pincers but not the pivot.

examples:
  - note: >-
      r1c1 is the pivot. One pincer is in its box and one in its row.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2, 3], r1c5: [2, 3], r2c2: [1, 3]}

near_misses:
  - note: >-
      r5c5 sees both pincers but not the pivot, which may be the 3 itself.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2, 3], r1c5: [2, 3], r5c1: [1, 3]}
