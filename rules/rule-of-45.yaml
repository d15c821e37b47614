version: 1
id: rule-of-45
name: Rule of 45
rank: 60
level: easy
weight: 10

summary: One house's total, less its whole cages.
