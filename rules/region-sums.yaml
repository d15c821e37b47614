version: 1
id: region-sums
name: Region sums
rank: 240
level: hard
weight: 42

summary: Only some of a cage's sums complete its lines' total.
