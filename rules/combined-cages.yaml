version: 1
id: combined-cages
name: Combined cages
rank: 270
level: expert
weight: 50

summary: Neighbours in a house have few ways to share its digits.
