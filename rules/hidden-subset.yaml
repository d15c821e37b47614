version: 1
id: hidden-subset
name: Hidden subset
rank: 130
level: medium
weight: 22

summary: Two, three or four digits that have only as many cells in a house fill those cells.
kinds: [killer, calcudoku]
idea: >-
  If 2 and 7 fit only in the same two cells of a house, those cells must hold them, so they lose every other
  candidate. Three digits in three cells, or four in four, work in the same way.
spot: >-
  Note the digits that have only two or three places in a house, and compare their places.
bound: >-
  At most 4 digits, in one house.
mistake: >-
  Counting the cells in which the digits appear together, and missing one where just one of them appears.

examples:
  - note: >-
      Boxes 2 and 3 have their 2s and 7s, and r1c3 is taken.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {r1c3: 5, r2c4: 2, r2c5: 7, r3c7: 2, r3c8: 7}

near_misses:
  - note: >-
      With r1c3 open, 2 and 7 have three cells in row 1, and any one of those may hold another digit.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {r2c4: 2, r2c5: 7, r3c7: 2, r3c8: 7}
