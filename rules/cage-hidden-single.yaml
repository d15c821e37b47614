version: 1
id: cage-hidden-single
name: Hidden single in a cage
rank: 100
level: easy
weight: 11

summary: A digit in every combination has one cell left.
