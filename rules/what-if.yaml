version: 1
id: what-if
name: What-if
rank: 380
level: expert
weight: 80

summary: A supposition soon leads to a contradiction.
kinds: [killer, calcudoku]
idea: >-
  Suppose that a cell takes a digit, or a cage a combination, and carry on with the easier techniques. If you reach a
  cell with no digit, a house with no place for one, or a cage with no combination, the supposition was false. Unlike
  a chain's links, each step may use all that came before it.
spot: >-
  Keep it for when nothing else works. Try a cell with two candidates or a cage with two combinations, in the part of
  the grid where the cages are most tightly bound.
bound: >-
  One supposition and at most 12 steps, by the rules of the lower levels, totals too. The shortest found is
  shown, and what-ifs do not nest.
mistake: >-
  Keeping a supposition because it led to no contradiction. That proves nothing, and all that followed from it must be
  rubbed out.

examples:
  - note: >-
      A 1 in r1c1 would settle both r1c4 and r4c1, and it takes the two together to empty r4c4.
    rules: [naked-single]
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 5, 6], r1c4: [1, 2], r4c1: [1, 3], r4c4: [2, 3]}

near_misses:
  - note: >-
      r4c4 now has a third candidate. No supposition leads to a contradiction, and that proves none of them.
    rules: [naked-single]
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 5, 6], r1c4: [1, 2], r4c1: [1, 3], r4c4: [2, 3, 4]}
