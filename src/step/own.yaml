version: 1
id: own
name: A program's own deduction
rank: 0
level: beginner
weight: 0

summary: A program that drives the solver supplied this step.
kinds: [killer, calcudoku]
idea: This is not a technique. The step carries the program's name for its deduction, and the program's words.
spot: The step's rule is `own`, and `verify` counts it as unchecked.
bound: None.
mistake: Trusting it as a proof. If it is wrong, so may be every step after it.
