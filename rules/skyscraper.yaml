version: 1
id: skyscraper
name: Skyscraper
rank: 310
level: expert
weight: 51

summary: Two lines have two places each for a digit, and two of those see each other.
