version: 1
id: cage-pointing
name: Cage pointing
rank: 170
level: medium
weight: 23

summary: Every arrangement of a cage puts a digit in one house, or must.
