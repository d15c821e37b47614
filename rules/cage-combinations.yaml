version: 1
id: cage-combinations
name: Cage combinations
rank: 50
level: beginner
weight: 5

summary: A digit that is in none of a cage's combinations leaves the cage.
kinds: [killer, calcudoku]
idea: >-
  List the ways to make the clue, and strike from the cage every digit that none of them uses. A long list is not
  needed: in a sum, see how much the other cells must take at least and at most; in a product, keep only the digits
  that divide it.
spot: >-
  Try the sums well away from the middle of their range, every product, and any even sum in two cells, which cannot
  use half its total.
bound: >-
  One cage or hidden cage. At most 24 combinations are listed; with more, the step goes by bounds or factors.
mistake: >-
  Stopping the list early. Go through it in order, smallest digits first, because one combination left out can strike
  the right digit.

examples:
  - note: >-
      There are two ways to make 8 from three different digits, and neither goes above 5.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 8, cells: [r1c1, r1c2, r1c3]}
  - note: >-
      One digit must be 5, and the other two multiply to 12.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 60, op: "*", cells: [r1c1, r1c2, r1c3]}

near_misses:
  - note: >-
      15 is the middle of the range for three cells. Its eight combinations use every digit.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 15, cells: [r1c1, r1c2, r1c3]}
