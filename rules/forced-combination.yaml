version: 1
id: forced-combination
name: Forced combination
rank: 40
level: beginner
weight: 4

summary: A cage can be made in only one way.
kinds: [killer, calcudoku]
idea: >-
  Some clues have a single combination: 3 in two cells is {1,2}, and 24 in three cells of a killer is {7,8,9}. The
  cage's cells keep only those digits. The digits must all be there, so any cell that sees the whole cage loses them.
spot: >-
  Look for the very small and very large sums: 3, 4, 16 and 17 in two cells of a 9×9, and 6, 7, 23 and 24 in three. In
  a Calcudoku look for products with a factor 5 or 7, and for large differences and quotients.
bound: >-
  One cage or hidden cage, with one combination.
mistake: >-
  Using a killer's table for a bent Calcudoku cage. Its ends share no line and may be equal, which adds combinations.

examples:
  - note: >-
      No two different digits but the largest reach 17.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 17, cells: [r1c1, r1c2]}
  - note: >-
      The three cells share a row, so they differ, and 2 × 3 × 4 is the only way.
    puzzle:
      kind: calcudoku
      size: 4
      partial: true
      cages:
        - {target: 24, op: "*", cells: [r1c1, r1c2, r1c3]}

near_misses:
  - note: >-
      In a straight cage 6 would be {1,2,3}. This one is bent, so its ends may be equal, and {1,1,4} will do too.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 6, op: "+", cells: [r1c1, r1c2, r2c1]}
