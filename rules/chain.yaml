version: 1
id: chain
name: Chain
rank: 370
level: expert
weight: 70

summary: An alternating inference chain.
