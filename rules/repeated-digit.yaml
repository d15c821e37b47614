version: 1
id: repeated-digit
name: Repeated digit
rank: 55
level: beginner
weight: 6

summary: A cage that must hold a digit twice puts the two where they share no line.
kinds: [calcudoku]
idea: >-
  A bent cage may repeat a digit, but a row or a column may not. So when the cage's one combination has a digit twice,
  the two must sit in different rows and different columns. In an L of three cells they are the two ends, and the
  other digit takes the corner.
spot: >-
  Look for an L whose clue cannot be made from three different digits: in a 6×6, 4+, 17+, 25× and 32× are such clues.
bound: >-
  One cage of at most 4 cells, with one combination left.
mistake: >-
  Filling the ends while the cage has another combination, in which no digit repeats or another one does.

examples:
  - note: >-
      In a 6×6 only {2,4,4} makes 32, and the corner sees both of the other cells.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 32, op: "*", cells: [r1c1, r1c2, r2c1]}
      progress:
        marks: {r1c1: [2, 4], r1c2: [2, 4], r2c1: [2, 4]}

near_misses:
  - note: >-
      This cage may be {2,3,3}, but {1,3,6} makes 18 too.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 18, op: "*", cells: [r1c1, r1c2, r2c1]}
      progress:
        marks: {r1c1: [1, 2, 3, 6], r1c2: [1, 2, 3, 6], r2c1: [1, 2, 3, 6]}
