version: 1
id: swordfish
name: Swordfish
rank: 350
level: expert
weight: 58

summary: A digit's places in three lines lie in three crossing lines.
