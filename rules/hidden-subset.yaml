version: 1
id: hidden-subset
name: Hidden subset
rank: 130
level: medium
weight: 22

summary: Two to four digits share as many cells.
