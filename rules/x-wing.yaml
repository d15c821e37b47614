version: 1
id: x-wing
name: X-wing
rank: 180
level: medium
weight: 28

summary: A digit's places in two rows lie in two columns, or the other way round.
kinds: [killer, calcudoku]
idea: >-
  If two rows each have their places for a digit in the same two columns, the rows put it in opposite corners of a
  rectangle. That gives both columns their digit, so their other cells lose it. Rows and columns can swap roles.
spot: >-
  For one digit, note the lines in which it has just two places, and look for two that match.
bound: >-
  One digit, two rows and two columns.
mistake: >-
  Clearing the wrong lines. The digit leaves the lines that cross the two you started from.

examples:
  - note: >-
      Rows 2 and 5 both lack a 1, and both have only columns 2 and 5 open.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        digits: {r2c1: 2, r2c3: 3, r2c4: 4, r2c6: 5, r5c1: 3, r5c3: 4, r5c4: 5, r5c6: 6}

near_misses:
  - note: >-
      Row 5 has a third place for its 1, in column 6.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        digits: {r2c1: 2, r2c3: 3, r2c4: 4, r2c6: 5, r5c1: 3, r5c3: 4, r5c4: 5}
