version: 1
id: long-what-if
name: Long what-if
rank: 390
level: extreme
weight: 120

summary: A supposition leads to a contradiction, further off than an expert would look.
kinds: [killer, calcudoku]
idea: >-
  The argument is that of a what-if, and just as sound, but it takes more steps than a person can hold in mind. A
  puzzle that needs one is graded extreme.
spot: >-
  Work on a copy of the grid. Choose a supposition that places several digits at once, and write down each step so
  that you can check it.
bound: >-
  One supposition.
mistake: >-
  Losing track of which marks depend on the supposition.
