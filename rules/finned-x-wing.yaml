version: 1
id: finned-x-wing
name: Finned X-wing
rank: 340
level: expert
weight: 57

summary: An X-wing but for a fin.
