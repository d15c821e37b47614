version: 1
id: killer-subset
name: Killer subset
rank: 220
level: hard
weight: 40

summary: Groups in a house share out a few digits.
