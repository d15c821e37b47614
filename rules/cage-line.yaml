version: 1
id: cage-line
name: Cage-line interaction
rank: 70
level: easy
weight: 12

summary: A cage and a house that cross pass a digit or a total between them.
kinds: [killer, calcudoku]
idea: >-
  This works in three ways. If every combination of a cage holds a digit, and its places all lie in one house, it
  leaves the rest of that house. If a house has no place for a digit outside one cage, the cage's combinations without
  it are struck. And once the part of a cage in one house has a known total, so has the rest.
spot: >-
  For each straight cage, ask which digits are in all its combinations. For each house, ask which digits have all
  their places in one cage. After a rule of 45, look at the cage that it cut.
bound: >-
  One cage or hidden cage, with at most 24 combinations. The rest of a cage is at most 4 open cells.
mistake: >-
  Clearing the digit from the cage's other cells in a Calcudoku. A cell of the cage in another row and column may hold
  it again.

examples:
  - note: >-
      Both combinations of the cage hold a 1, and the cage lies in one row and one box.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 8, cells: [r1c1, r1c2, r1c3]}
      progress:
        marks: {r1c1: [1, 2, 3, 4, 5], r1c2: [1, 2, 3, 4, 5], r1c3: [1, 2, 3, 4, 5]}
  - note: >-
      The rule of 45 gives the total of the top half of the square cage, and so of its bottom half.
    rules: [rule-of-45]
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 12, cells: [r1c1, r1c2]}
        - {target: 15, cells: [r1c3, r1c4, r1c5]}
        - {target: 11, cells: [r1c6, r1c7]}
        - {target: 20, cells: [r1c8, r1c9, r2c8, r2c9]}

near_misses:
  - note: >-
      The cage must hold a 1, but no one house holds all three of its cells.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 8, cells: [r1c3, r1c4, r2c4]}
      progress:
        marks: {r1c3: [1, 2, 3, 4, 5], r1c4: [1, 2, 3, 4, 5], r2c4: [1, 2, 3, 4, 5]}
