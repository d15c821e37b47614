version: 1
id: chain
name: Chain
rank: 370
level: expert
weight: 70

summary: A line of forced steps leads from a supposition to its own denial.
kinds: [killer, calcudoku]
idea: >-
  Suppose a cell takes a digit. That rules something out, which leaves only one choice somewhere else, which rules out
  something more. Each link follows from the one before it alone. If the chain ends by denying what you supposed, the
  supposition was false. A link may also say that a cage takes, or does not take, a combination.
spot: >-
  Mark the either-or choices: cells with two candidates, digits with two places in a house, cages with two
  combinations. Follow them from one to the next.
bound: >-
  At most 11 links, through cages of at most 4 combinations. The shortest chain is shown.
mistake: >-
  Going from "not this" to "so that" where there is a third choice.

examples:
  - note: >-
      Four cells of two candidates, each seeing the next, with a 1 at both ends.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2], r1c4: [2, 3], r4c4: [3, 4], r4c6: [1, 4]}

near_misses:
  - note: >-
      r4c4 has a third candidate, so losing its 3 forces nothing, and the chain breaks there.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2], r1c4: [2, 3], r4c4: [3, 4, 5], r4c6: [1, 4]}
