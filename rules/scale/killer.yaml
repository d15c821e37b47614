# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 4.372
  hard-steps: 3.464
  opening: 0.000
  choice: 42.470
  rounds: 3.838
  beyond-pairs: 1.311
  beyond-subsets: 0.309
  big-cages: 3.504
  few-innies: 19.645

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  9:
    puzzles: 950
    scores: [35.5, 55.6, 72.4, 79.0, 83.2, 86.4, 89.6, 92.3, 94.9, 97.5, 100.0, 103.1, 105.9, 108.7, 112.3, 115.9, 119.8, 123.7, 127.5, 133.2, 156.0]
