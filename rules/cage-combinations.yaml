version: 1
id: cage-combinations
name: Cage combinations
rank: 50
level: beginner
weight: 5

summary: A digit is in none of a cage's combinations.
