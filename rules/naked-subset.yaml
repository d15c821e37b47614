version: 1
id: naked-subset
name: Naked subset
rank: 120
level: medium
weight: 18

summary: Two, three or four cells that have only as many digits between them take those digits.
kinds: [killer, calcudoku]
idea: >-
  If two cells of a house can only be 2 or 7, they use up both, whichever way round, and the rest of the house loses 2
  and 7. Three cells with three digits between them, or four with four, work in the same way. So do cells of one
  killer cage.
spot: >-
  Look for two cells with the same two marks. For a triple, the cells need not each have all three digits: {1,2},
  {2,3} and {1,3} will do.
bound: >-
  At most 4 cells.
mistake: >-
  Using cells that do not all see each other. Two cells of a bent Calcudoku cage may be equal, and then they use up
  only one digit.

examples:
  - note: >-
      Two cells of row 1 have the same two candidates.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [2, 5], r1c4: [2, 5]}
  - note: >-
      No cell has all three digits, yet the three cells need them all.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2], r1c3: [2, 3], r1c5: [1, 3]}

near_misses:
  - note: >-
      These two cells share no line, so both may be 2, or both 5.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [2, 5], r2c4: [2, 5]}
