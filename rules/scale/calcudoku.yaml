# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 3

# What one unit of each measure counts for.
weights:
  work: 1.470
  stretch: 5.299
  first-digit: 83.783
  first-stall: 31.670
  layers: 2.132
  scarcity: 0.000
  searching: 2.824

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  6:
    puzzles: 48
    scores: [31.9, 33.9, 34.5, 36.8, 37.6, 38.2, 38.9, 40.1, 40.2, 40.7, 142.0, 144.0, 145.2, 145.7, 146.7, 147.6, 148.7, 149.0, 150.1, 152.1, 154.6]
  7:
    puzzles: 600
    scores: [30.2, 36.9, 38.3, 39.4, 40.9, 42.9, 141.5, 145.2, 146.7, 147.8, 148.8, 149.4, 150.1, 150.7, 151.3, 151.9, 152.4, 153.3, 251.8, 253.7, 456.2]
  8:
    puzzles: 31
    scores: [34.0, 35.6, 36.6, 36.9, 37.2, 37.2, 37.5, 39.4, 39.9, 40.1, 40.3, 93.4, 144.6, 149.8, 150.0, 150.1, 150.8, 151.0, 152.1, 153.7, 356.0]
  9:
    puzzles: 300
    scores: [38.8, 143.2, 146.3, 147.9, 149.2, 150.6, 151.2, 152.1, 152.7, 154.2, 251.6, 253.1, 254.2, 254.7, 255.2, 255.8, 256.4, 353.8, 358.9, 366.6, 566.7]
