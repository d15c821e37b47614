# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 3

# What one unit of each measure counts for.
weights:
  work: 5.135
  stretch: 4.994
  first-digit: 34.398
  first-stall: 34.596
  layers: 1.348
  scarcity: 2.072
  searching: 2.653

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  6:
    puzzles: 138
    scores: [17.9, 23.4, 24.4, 26.3, 26.8, 27.5, 28.0, 28.8, 29.5, 30.0, 30.2, 30.6, 31.1, 31.6, 32.1, 32.7, 34.1, 35.4, 136.0, 139.6, 148.2]
  9:
    puzzles: 1140
    scores: [32.2, 37.4, 39.7, 143.3, 145.8, 147.0, 148.0, 148.7, 149.4, 150.2, 150.8, 151.9, 154.1, 252.5, 253.5, 254.5, 255.4, 256.5, 355.3, 357.4, 463.6]
