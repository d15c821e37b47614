version: 1
id: innies-outies-large
name: Large innies and outies
rank: 200
level: hard
weight: 34

summary: Innies or outies of four or five cells.
