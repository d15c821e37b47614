version: 1
id: parity
name: Parity
rank: 230
level: hard
weight: 36

summary: Whether some lines total odd or even settles whether one cage does.
kinds: [killer, calcudoku]
idea: >-
  You often know whether a cage's digits add up to an odd or an even number without knowing the sum. Two digits that
  differ by an odd number have an odd sum, and by an even number an even sum. If you know this for all but one part of
  some lines, the lines' total tells you the last.
spot: >-
  Look for lines made of sums and differences, with one product, quotient or loose cell among them.
bound: >-
  Any run of lines or cluster of boxes, up to the whole grid, with one part in doubt.
mistake: >-
  Taking a product's or a quotient's parity from its clue. A 2÷ may be {1,2}, which is odd, or {2,4}, which is even.

examples:
  - note: >-
      The 3− has an odd sum whatever it holds, so only the 2÷ is in doubt.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 3, op: "-", cells: [r1c1, r1c2]}
        - {target: 6, op: "+", cells: [r1c3, r1c4]}
        - {target: 2, op: "/", cells: [r1c5, r1c6]}

near_misses:
  - note: >-
      Both the 2÷ and the 12× may be odd or even, so parity settles neither.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 2, op: "/", cells: [r1c1, r1c2]}
        - {target: 12, op: "*", cells: [r1c3, r1c4]}
        - {target: 11, op: "+", cells: [r1c5, r1c6]}
