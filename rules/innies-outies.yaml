version: 1
id: innies-outies
name: Innies and outies
rank: 140
level: medium
weight: 25

summary: The few cells left inside some houses, or sticking out, have a known total.
