version: 1
id: pointing
name: Pointing
rank: 110
level: easy
weight: 13

summary: A digit is confined to where a box and a line cross.
