version: 1
id: hidden-operation
name: Hidden operation
rank: 80
level: easy
weight: 9

summary: An operation that has no combination left is dropped.
kinds: [calcudoku]
idea: >-
  When a clue shows no operation, try each one. Two cells may make a sum, a difference, a product or a quotient; more
  cells make a sum or a product. Strike the combinations that do not fit the candidates, and an operation with none
  left is out. A cage that must be a sum can then join in totals.
spot: >-
  Start from the size of the clue. One too large for a sum is a product, and one with a prime factor larger than the
  grid is not. Then watch the small clues as digits fall beside them.
bound: >-
  One cage, with at most 24 combinations.
mistake: >-
  Thinking that the operation must be settled first. The digits are what matter, and 1 and 2 make 2 both as a product
  and as a quotient.

examples:
  - note: >-
      6 could be 1 + 5, 2 + 4, 2 × 3, 1 × 6 or 6 ÷ 1, but r1c1 is down to 4 and 5.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 6, op: "?", cells: [r1c1, r1c2]}
      progress:
        marks: {r1c1: [4, 5]}

near_misses:
  - note: >-
      Few candidates are left, yet {1,3} is still a difference, and {1,2} a product or a quotient.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 2, op: "?", cells: [r1c1, r1c2]}
      progress:
        marks: {r1c1: [1, 2], r1c2: [1, 2, 3, 4]}
