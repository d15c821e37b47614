version: 1
id: digit-counting
name: Digit counting
rank: 260
level: hard
weight: 46

summary: Some lines hold a digit once each, and their cages must supply them all.
kinds: [killer, calcudoku]
idea: >-
  Two rows hold exactly two 5s. If two cages inside those rows must each hold a 5, there is none for any other cell of
  the rows. In reverse, if the cages that can hold the digit have only just enough room for it, each must hold it.
spot: >-
  Follow a digit that cages cannot do without, such as 5 or 7 in products, or 1 and 9 in extreme sums, across two or
  three neighbouring lines.
bound: >-
  One digit, in at most 4 houses or in the whole grid.
mistake: >-
  Counting a cage that could put the digit in a cell outside the lines.

examples:
  - note: >-
      Each product is a multiple of 5, and both lie in the top two rows.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 60, op: "*", cells: [r1c1, r1c2, r2c1]}
        - {target: 30, op: "*", cells: [r1c4, r1c5, r2c5]}

near_misses:
  - note: >-
      The second cage now reaches row 3 and may put its 5 there. Three rows have a 5 to spare.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 60, op: "*", cells: [r1c1, r1c2, r2c1]}
        - {target: 30, op: "*", cells: [r2c4, r2c5, r3c5]}
