version: 1
id: joint-fillings
name: Joint fillings
rank: 300
level: expert
weight: 56

summary: Two groups that overlap or see each other have few fillings together.
