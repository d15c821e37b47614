version: 1
id: relation-chain
name: Chain of relations
rank: 166
level: medium
weight: 27

summary: What one sign leaves of a cage's sums bounds the next cage in turn.
kinds: [killer, calcudoku]
idea: >-
  Each sign in a chain moves the bound on by at least one, even where the cages in between lose no candidate. A cage
  between two signs is bounded from both sides at once.
spot: >-
  Follow signs that point the same way, and add one to the least sum at each.
bound: >-
  At most 5 signs.
mistake: >-
  Following a chain through a sign that points the other way. Two cages that are both less than a third say nothing
  about each other.

examples:
  - note: >-
      The second cage totals at least 10, so the third totals at least 11.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {target: 9, cells: [r1c1, r2c1]}
        - {cells: [r1c2, r2c2]}
        - {cells: [r1c3, r2c3]}
        - {target: 13, cells: [r1c4, r2c4]}
      relations:
        - {left: r1c1, is: "<", right: r1c2}
        - {left: r1c2, is: "<", right: r1c3}
        - {left: r1c3, is: "<", right: r1c4}

near_misses:
  - note: >-
      Both signs point at the middle cage, which may still total anything up to 16.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages:
        - {cells: [r1c1, r2c1]}
        - {cells: [r1c2, r2c2]}
        - {target: 17, cells: [r1c3, r2c3]}
      relations:
        - {left: r1c1, is: ">", right: r1c2}
        - {left: r1c2, is: "<", right: r1c3}
