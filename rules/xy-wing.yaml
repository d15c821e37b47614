version: 1
id: xy-wing
name: XY-wing
rank: 320
level: expert
weight: 53

summary: Three cells of two candidates each.
