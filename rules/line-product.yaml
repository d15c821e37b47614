version: 1
id: line-product
name: Line product
rank: 250
level: hard
weight: 44

summary: Lines multiply to a known product, prime by prime.
