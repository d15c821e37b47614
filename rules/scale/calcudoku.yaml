# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 3

# What one unit of each measure counts for.
weights:
  work: 4.473
  stretch: 3.636
  first-digit: 82.041
  first-stall: 14.515
  layers: 5.054
  scarcity: 0.000
  searching: 2.395

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  6:
    puzzles: 48
    scores: [34.1, 36.5, 37.2, 38.4, 39.1, 39.8, 41.2, 41.7, 41.8, 42.7, 142.1, 144.5, 144.8, 145.7, 146.6, 147.2, 147.5, 148.7, 149.5, 150.8, 153.7]
  7:
    puzzles: 600
    scores: [35.6, 39.2, 40.5, 41.8, 43.2, 44.8, 143.0, 145.6, 147.1, 147.9, 148.8, 149.4, 149.9, 150.3, 150.9, 151.6, 152.2, 152.9, 252.5, 254.2, 456.2]
  8:
    puzzles: 31
    scores: [36.9, 37.4, 38.5, 39.2, 39.5, 39.6, 40.2, 41.1, 42.1, 42.3, 42.6, 45.1, 145.1, 149.7, 150.2, 150.3, 150.9, 150.9, 152.2, 152.2, 357.8]
  9:
    puzzles: 300
    scores: [41.4, 144.6, 147.1, 148.2, 149.4, 150.6, 151.3, 152.2, 152.7, 154.2, 252.3, 253.7, 254.8, 255.4, 255.8, 256.3, 257.3, 354.6, 360.6, 363.6, 569.3]
