# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 4.461
  hard-steps: 3.331
  opening: 0.024
  choice: 42.574
  rounds: 3.800
  beyond-pairs: 1.234
  beyond-subsets: 0.224
  big-cages: 3.434
  few-innies: 19.026

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  9:
    puzzles: 950
    scores: [37.7, 56.5, 73.3, 79.4, 83.8, 86.7, 89.9, 92.2, 94.7, 97.3, 100.0, 102.8, 105.6, 108.5, 111.7, 115.4, 119.4, 123.2, 127.1, 132.6, 155.0]
