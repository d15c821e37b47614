version: 1
id: jellyfish
name: Jellyfish
rank: 360
level: expert
weight: 60

summary: A digit's places in four lines lie in four crossing lines.
