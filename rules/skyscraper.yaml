version: 1
id: skyscraper
name: Skyscraper
rank: 310
level: expert
weight: 51

summary: Two houses have two places each for a digit, and one place of each see each other.
kinds: [killer, calcudoku]
idea: >-
  The two places that see each other cannot both hold the digit. So at least one of the other two does, and a cell
  that sees both of those loses it.
spot: >-
  Look for an X-wing with one corner out of line. The two ends that do not line up are the ones to work from.
bound: >-
  One digit, in two rows or two columns.
mistake: >-
  Removing the digit from a cell that sees only one of the two ends.

examples:
  - note: >-
      Rows 1 and 5 have two places each for a 1. Two of them share column 1, and the other two are r1c4 and r5c5.
      r2c5 is the one open cell that sees both.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {
          r1c2: 7, r1c3: 6, r1c5: 8, r1c6: 9, r1c7: 4, r1c8: 2, r1c9: 3,
          r5c2: 2, r5c3: 9, r5c4: 8, r5c6: 4, r5c7: 7, r5c8: 3, r5c9: 5,
          r3c5: 2, r4c4: 3, r6c4: 7,
          }

near_misses:
  - note: >-
      The ends are now r1c4 and r5c8, and no open cell sees both.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {
          r1c2: 7, r1c3: 6, r1c5: 8, r1c6: 9, r1c7: 4, r1c8: 2, r1c9: 3,
          r5c2: 2, r5c3: 9, r5c4: 8, r5c5: 4, r5c6: 7, r5c7: 3, r5c9: 5,
          }
