version: 1
id: last-cell
name: Last cell
rank: 30
level: beginner
weight: 3

summary: Arithmetic gives a cage's last open cell.
