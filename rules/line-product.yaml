version: 1
id: line-product
name: Line product
rank: 250
level: hard
weight: 44

summary: Lines multiply to a known product, which can be counted one prime at a time.
kinds: [calcudoku]
idea: >-
  Each line holds every digit once, so it has a fixed number of each prime factor. A line of a 6×6 multiplies to 720:
  four 2s, two 3s and one 5. Take off the factors in its product cages, and the other cells must supply exactly the
  rest.
spot: >-
  Look for lines that are mostly product cages. Count 5s and 7s first, then 3s, and 2s last.
bound: >-
  One prime in at most 4 lines. Up to 4 parts in doubt are fitted together count by count, and up to 8 by their least
  and most.
mistake: >-
  Counting a digit once when it has the prime twice or more: 4 has two 2s, 8 has three, and 9 has two 3s.

examples:
  - note: >-
      Each row has one 3 and one 6, so two rows have four factors of 3. The three products take them all.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 36, op: "*", cells: [r1c1, r1c2, r2c1]}
        - {target: 12, op: "*", cells: [r1c3, r2c3]}
        - {target: 6, op: "*", cells: [r1c4, r2c4]}

near_misses:
  - note: >-
      These two products take three of the four factors of 3, and the last may be in any other cell.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 36, op: "*", cells: [r1c1, r1c2, r2c1]}
        - {target: 12, op: "*", cells: [r1c3, r2c3]}
