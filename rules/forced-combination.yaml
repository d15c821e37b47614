version: 1
id: forced-combination
name: Forced combination
rank: 40
level: beginner
weight: 4

summary: A cage has one combination.
