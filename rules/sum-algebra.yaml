version: 1
id: sum-algebra
name: Sum algebra
rank: 290
level: expert
weight: 54

summary: Two known totals, added or subtracted so that cells cancel.
