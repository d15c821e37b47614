version: 1
id: parity
name: Parity
rank: 230
level: hard
weight: 36

summary: Lines total odd or even.
