version: 1
rules:
  - {id: x-wing, rank: 375, level: expert}
  - {id: parity, weight: 20}
