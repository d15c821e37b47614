version: 1
id: what-if
name: What-if
rank: 380
level: expert
weight: 80

summary: An assumption soon leads to a clash.
