# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 2.651
  hard-steps: 1.098
  opening: 1.222
  big-cages: 21.470
  choice: 39.839
  rounds: 10.874
  stalls: 3.551
  beyond-pairs: 0.000
  beyond-subsets: 0.518
  beyond-x-wings: 0.712
  beyond-totals: 5.171

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  9:
    puzzles: 950
    scores: [40.3, 56.1, 72.8, 80.0, 83.3, 86.5, 90.4, 92.7, 95.3, 97.6, 100.0, 103.5, 106.5, 111.0, 116.2, 125.6, 140.2, 147.3, 153.6, 158.7, 170.6]
