version: 1
id: swordfish
name: Swordfish
rank: 350
level: expert
weight: 58

summary: A digit's places in three rows lie in three columns, or the other way round.
kinds: [killer, calcudoku]
idea: >-
  The three rows hold the digit three times, all within three columns. Those columns have room for no more, so their
  other cells lose it. A row may have two of the three places or all of them.
spot: >-
  For one digit, list the lines with two or three places, and look for three that use only three crossing lines
  between them.
bound: >-
  One digit, three rows and three columns.
mistake: >-
  Accepting three rows whose places spread over four columns.

examples:
  - note: >-
      Rows 2, 4 and 6 each have two places for a 1. No two rows match, but all three keep to columns 2, 4 and 6.
    puzzle:
      kind: calcudoku
      size: 7
      partial: true
      cages: []
      progress:
        digits: {
          r2c1: 7, r2c3: 3, r2c5: 6, r2c6: 4, r2c7: 5,
          r4c1: 6, r4c2: 2, r4c3: 7, r4c5: 5, r4c7: 4,
          r6c1: 2, r6c3: 6, r6c4: 5, r6c5: 4, r6c7: 3,
          }

near_misses:
  - note: >-
      Row 6 has moved one place to column 7, so the three rows spread over four columns.
    puzzle:
      kind: calcudoku
      size: 7
      partial: true
      cages: []
      progress:
        digits: {
          r2c1: 7, r2c3: 3, r2c5: 6, r2c6: 4, r2c7: 5,
          r4c1: 6, r4c2: 2, r4c3: 7, r4c5: 5, r4c7: 4,
          r6c1: 2, r6c2: 7, r6c3: 6, r6c4: 5, r6c5: 4,
          }
