version: 1
id: pointing
name: Pointing
rank: 110
level: medium
weight: 13

summary: A digit confined to where a box and a line cross leaves the rest of both.
kinds: [killer]
idea: >-
  If a box's places for a digit all lie in one line, the line gets its digit there, and its other cells lose it. The
  same holds the other way round, for a line whose places all lie in one box.
spot: >-
  Follow one digit from box to box, and look for two or three places in a line.
bound: >-
  One digit, one box and one line.
mistake: >-
  Overlooking one more place for the digit elsewhere in the box.

examples:
  - note: >-
      The 7 in column 3 leaves box 1 two places for its 7, and both are in row 1.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {r2c1: 1, r2c2: 2, r2c3: 3, r3c1: 4, r3c2: 5, r6c3: 7}

near_misses:
  - note: >-
      With no 7 in column 3, the 7 of box 1 may be in r3c3, and need not be in row 1.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {r2c1: 1, r2c2: 2, r2c3: 3, r3c1: 4, r3c2: 5}
