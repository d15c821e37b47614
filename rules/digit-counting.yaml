version: 1
id: digit-counting
name: Digit counting
rank: 260
level: hard
weight: 46

summary: Some lines hold a digit once each, and cages must supply it.
