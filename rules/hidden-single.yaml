version: 1
id: hidden-single
name: Hidden single
rank: 20
level: beginner
weight: 2

summary: One cell is left for a digit in a house.
