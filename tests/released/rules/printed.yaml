---
version: 1
id: naked-single
name: Naked single
rank: 10
level: beginner
weight: 1
summary: Only one digit is left for a cell.
kinds:
- killer
- calcudoku
idea: A cell cannot repeat a digit of its row, its column or, in a killer, its box or cage. When those digits and your earlier moves have ruled out all but one candidate, the cell takes that one.
spot: After placing a digit, look along its row and column for cells that had only two candidates.
bound: One cell.
mistake: Trusting pencil marks that you never filled in completely. One mark in a cell is a single only if every other digit has been ruled out.
examples:
- note: r1c1 sees 1 and 2 in its row, and 4 in its column.
  rules:
  - naked-single
  puzzle:
    kind: calcudoku
    size: 4
    cages: []
    partial: true
    progress:
      digits:
        r1c2: 1
        r1c3: 2
        r3c1: 4
near_misses:
- note: r1c1 sees three digits again, but two of them are the same. It may be 3 or 4.
  rules:
  - naked-single
  puzzle:
    kind: calcudoku
    size: 4
    cages: []
    partial: true
    progress:
      digits:
        r1c2: 1
        r1c3: 2
        r3c1: 2
