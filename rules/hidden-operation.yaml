version: 1
id: hidden-operation
name: Hidden operation
rank: 80
level: easy
weight: 9

summary: An operation has no combination left.
