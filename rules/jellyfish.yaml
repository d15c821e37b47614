version: 1
id: jellyfish
name: Jellyfish
rank: 360
level: expert
weight: 60

summary: A digit's places in four rows lie in four columns, or the other way round.
kinds: [killer, calcudoku]
idea: >-
  The four rows hold the digit four times, all within four columns, so the other cells of those columns lose it. It is
  needed only in grids of eight or more; in smaller ones a smaller fish does the same from the other side.
spot: >-
  Try it on a digit that is hardly placed yet, listing the lines that have at most four places for it.
bound: >-
  One digit, four rows and four columns.
mistake: >-
  Accepting four rows whose places spread over five columns.

examples:
  - note: >-
      The 1s of rows 2, 4, 6 and 8 all keep to columns 2, 4, 6 and 8.
    puzzle:
      kind: calcudoku
      size: 9
      partial: true
      cages: []
      progress:
        digits: {
          r2c1: 7, r2c3: 6, r2c5: 8, r2c6: 9, r2c7: 4, r2c8: 2, r2c9: 3,
          r4c1: 6, r4c2: 2, r4c3: 9, r4c5: 3, r4c7: 7, r4c8: 5, r4c9: 8,
          r6c1: 9, r6c2: 6, r6c3: 4, r6c4: 3, r6c5: 5, r6c7: 8, r6c9: 2,
          r8c1: 3, r8c3: 8, r8c4: 4, r8c5: 9, r8c6: 2, r8c7: 6, r8c9: 5,
          }

near_misses:
  - note: >-
      Row 8 has moved one place to column 9, so the four rows spread over five columns.
    puzzle:
      kind: calcudoku
      size: 9
      partial: true
      cages: []
      progress:
        digits: {
          r2c1: 7, r2c3: 6, r2c5: 8, r2c6: 9, r2c7: 4, r2c8: 2, r2c9: 3,
          r4c1: 6, r4c2: 2, r4c3: 9, r4c5: 3, r4c7: 7, r4c8: 5, r4c9: 8,
          r6c1: 9, r6c2: 6, r6c3: 4, r6c4: 3, r6c5: 5, r6c7: 8, r6c9: 2,
          r8c1: 3, r8c2: 7, r8c3: 8, r8c4: 4, r8c5: 9, r8c6: 2, r8c7: 6,
          }
