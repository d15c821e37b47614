version: 1
id: naked-single
name: Naked single
rank: 10
level: beginner
weight: 1

summary: One digit is left for a cell.
