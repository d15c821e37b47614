version: 1
id: cage-line
name: Cage-line interaction
rank: 70
level: easy
weight: 12

summary: A cage and a house share a digit or a total.
