version: 1
id: long-what-if
name: Long what-if
rank: 390
level: extreme
weight: 120

summary: An assumption leads to a clash, further off than an expert would look.
