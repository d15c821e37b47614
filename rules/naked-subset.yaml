version: 1
id: naked-subset
name: Naked subset
rank: 120
level: medium
weight: 18

summary: Two to four cells share as many digits.
