version: 1
id: overlap
name: Overlap
rank: 280
level: expert
weight: 52

summary: Crossing houses count their shared cells twice.
