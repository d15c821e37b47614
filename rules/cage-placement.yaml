version: 1
id: cage-placement
name: Cage placement
rank: 150
level: medium
weight: 20

summary: No arrangement of a cage uses a candidate.
