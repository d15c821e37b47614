version: 1
id: guess
name: Guess
rank: 400
level: extreme
weight: 200

summary: The search supplies a digit.
