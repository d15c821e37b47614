version: 1
id: common-peers
name: Common peers
rank: 160
level: medium
weight: 24

summary: A cell sees every place of a digit that a group must hold.
