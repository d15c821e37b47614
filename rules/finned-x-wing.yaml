version: 1
id: finned-x-wing
name: Finned X-wing
rank: 340
level: expert
weight: 57

summary: An X-wing but for one or two extra places, the fin.
kinds: [killer]
idea: >-
  Either the digit is in the fin, or it is not and the X-wing holds. A cell that would lose the digit to the X-wing,
  and that also sees all of the fin, loses it in both cases.
spot: >-
  When an X-wing is spoilt by an extra place in the same box as one of its corners, look at that box.
bound: >-
  One digit, two rows and two columns, with the fin in one of the lines.
mistake: >-
  Clearing the whole of both lines, as for a true X-wing.

examples:
  - note: >-
      But for r5c9, the 1s of rows 1 and 5 would make an X-wing in columns 2 and 8.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {
          r1c1: 7, r1c3: 6, r1c4: 5, r1c5: 8, r1c6: 9, r1c7: 4, r1c9: 3,
          r5c1: 6, r5c3: 9, r5c4: 8, r5c5: 4, r5c6: 7, r5c7: 3,
          }

near_misses:
  - note: >-
      The extra place, r5c5, shares a box with no corner, so no other cell of columns 2 and 8 sees it.
    puzzle:
      kind: killer
      size: 9
      partial: true
      cages: []
      progress:
        digits: {
          r1c1: 7, r1c3: 6, r1c4: 5, r1c5: 8, r1c6: 9, r1c7: 4, r1c9: 3,
          r5c1: 6, r5c3: 9, r5c4: 8, r5c6: 7, r5c7: 3, r5c9: 5,
          }
