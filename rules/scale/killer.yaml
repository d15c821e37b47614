# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 3

# What one unit of each measure counts for.
weights:
  work: 7.361
  stretch: 3.687
  first-digit: 21.738
  first-stall: 23.301
  layers: 5.115
  scarcity: 3.422
  searching: 2.646

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  6:
    puzzles: 138
    scores: [22.3, 24.9, 25.8, 26.8, 27.5, 28.2, 28.4, 29.3, 29.8, 30.2, 30.7, 31.3, 31.6, 31.9, 32.7, 33.2, 34.6, 35.9, 135.8, 138.5, 146.4]
  9:
    puzzles: 1140
    scores: [32.8, 39.0, 41.4, 144.5, 146.3, 147.3, 148.0, 148.7, 149.4, 150.1, 150.8, 151.8, 154.4, 253.2, 254.4, 255.3, 256.4, 257.6, 356.9, 359.7, 466.9]
