version: 1
id: relation
name: Relation
rank: 96
level: easy
weight: 11

summary: A cage's sum must be less than, equal to or greater than its neighbour's.
kinds: [killer, calcudoku]
idea: >-
  A cage that is less than another totals less than the most that the other can, and one that is greater totals more
  than the other's least. Equal cages can have only the sums that both can make. Combinations with any other sum go,
  and with them the digits that only they used.
spot: >-
  Start at signs beside a cage with a clue, and at those where the smaller cage has more cells than the greater.
bound: >-
  One sign between two cages.
mistake: >-
  Comparing the digits beside the sign. It compares the sums of the whole cages.

examples:
  - note: >-
      The cage with no clue totals at most 5.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {cells: [r1c1, r1c2]}
        - {target: 6, cells: [r1c3, r2c3]}
      relations:
        - {left: r1c2, is: "<", right: r1c3}
  - note: >-
      Three cells total at least 6, so the single cell is at least 7.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {cells: [r1c1, r1c2, r1c3]}
        - {cells: [r1c4]}
      relations:
        - {left: r1c3, is: "<", right: r1c4}

near_misses:
  - note: >-
      The first cage totals at most 16, which any digit in either cell still allows.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {cells: [r1c1, r1c2]}
        - {target: 17, cells: [r1c3, r2c3]}
      relations:
        - {left: r1c2, is: "<", right: r1c3}
