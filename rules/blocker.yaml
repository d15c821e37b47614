version: 1
id: blocker
name: Blocker
rank: 190
level: hard
weight: 30

summary: A combination would leave a neighbour with nothing.
