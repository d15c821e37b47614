version: 1
id: hidden-single
name: Hidden single
rank: 20
level: beginner
weight: 2

summary: Only one cell of a row, column or box is left for a digit.
kinds: [killer, calcudoku]
idea: >-
  Every house (a row, a column or a killer's box) holds every digit once. If all its cells but one are closed to a
  digit, that cell takes it, however many other candidates it has.
spot: >-
  Take a digit that is already placed several times, and cross off the houses that it covers. Then look for a house
  with one cell left.
bound: >-
  One digit in one house.
mistake: >-
  Treating a cage as a house. A cage need not hold any given digit, so its last place for a digit proves nothing
  unless every combination has that digit.

examples:
  - note: >-
      The 1 in box 2 closes r1c3 and r1c4, and the 1 in column 2 closes r1c2.
    puzzle:
      kind: killer
      size: 4
      partial: true
      cages: []
      progress:
        digits: {r2c3: 1, r3c2: 1}

near_misses:
  - note: >-
      The 1 in box 2 closes r1c3 and r1c4, which still leaves row 1 two places for it.
    puzzle:
      kind: killer
      size: 4
      partial: true
      cages: []
      progress:
        digits: {r2c3: 1}
