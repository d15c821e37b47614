version: 1
id: region-sums
name: Region sums
rank: 240
level: hard
weight: 42

summary: Only some of a cage's possible sums can complete the total of its lines.
kinds: [killer, calcudoku]
idea: >-
  Every cage has a short list of possible sums, whatever its operation: in a 6×6 a 3÷ adds up to 4 or 8. The cages of
  some lines must together make the lines' total, so a sum that the others cannot complete is out, and its
  combinations with it.
spot: >-
  Look for lines in which all but two or three cages have known sums. Compare what is left with the least and the most
  that those can make.
bound: >-
  At most 4 houses. Up to 4 parts in doubt are fitted together sum by sum, and up to 8 by their least and most.
mistake: >-
  Using the whole sum of a cage that has a cell outside the lines.

examples:
  - note: >-
      The 3÷ and the 12× have two possible sums each, and together they must make 21 − 9 = 12.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 3, op: "/", cells: [r1c1, r1c2]}
        - {target: 12, op: "*", cells: [r1c3, r1c4]}
        - {target: 9, op: "+", cells: [r1c5, r1c6]}

near_misses:
  - note: >-
      Without the 9+, the last two cells can make up the row's total for any choice of sums.
    puzzle:
      kind: calcudoku
      size: 6
      partial: true
      cages:
        - {target: 3, op: "/", cells: [r1c1, r1c2]}
        - {target: 12, op: "*", cells: [r1c3, r1c4]}
