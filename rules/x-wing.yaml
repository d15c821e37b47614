version: 1
id: x-wing
name: X-wing
rank: 180
level: medium
weight: 28

summary: A digit's places in two lines lie in two crossing lines.
