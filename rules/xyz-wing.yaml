version: 1
id: xyz-wing
name: XYZ-wing
rank: 330
level: expert
weight: 55

summary: An XY-wing whose pivot may hold the digit too.
