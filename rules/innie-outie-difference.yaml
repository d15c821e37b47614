version: 1
id: innie-outie-difference
name: Innie-outie difference
rank: 210
level: hard
weight: 38

summary: Innies less outies is a constant.
