version: 1
id: combination-elimination
name: Combination elimination
rank: 90
level: easy
weight: 8

summary: Combinations clash with the candidates left.
