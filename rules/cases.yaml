version: 1
id: cases
name: Cases
rank: 385
level: expert
weight: 90

summary: Each of two or three options leads to the same conclusion.
kinds: [killer, calcudoku]
idea: >-
  Take a cell with two or three candidates, a digit with two or three places in a house, or a cage with two or three
  combinations. Follow each option in turn with the easier techniques. One of them is true, so whatever follows in
  every case is true, though you never learn which case it was.
spot: >-
  Look for a choice whose options each set something off nearby, and note what each removes. The setter of a hard
  puzzle often means one such choice to be its key.
bound: >-
  At most 3 cases, with at most 12 steps in each and 30 in all, by the rules of the lower levels. Cases do not nest.
mistake: >-
  Carrying a digit or a removal from one case into the next. Each starts afresh from the real grid.

examples:
  - note: >-
      Whichever digit r1c1 takes, a 4 lands in the row or the column of r5c5.
    rules: [naked-single]
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2, 3], r1c5: [1, 4], r5c1: [2, 4], r1c3: [3, 5], r5c3: [4, 5]}

near_misses:
  - note: >-
      Two of the cases still put a 4 in sight of r5c5, but a 3 in r1c1 now leaves r5c3 a choice.
    rules: [naked-single]
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages: []
      progress:
        marks: {r1c1: [1, 2, 3], r1c5: [1, 4], r5c1: [2, 4], r1c3: [3, 5], r5c3: [4, 5, 6]}
