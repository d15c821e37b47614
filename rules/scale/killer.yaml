# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 2.644
  hard-steps: 1.103
  opening: 1.231
  big-cages: 21.491
  choice: 39.859
  rounds: 10.865
  stalls: 3.555
  beyond-pairs: 0.000
  beyond-subsets: 0.523
  beyond-x-wings: 0.701
  beyond-totals: 5.173

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  9:
    puzzles: 950
    scores: [40.4, 56.1, 72.8, 79.9, 83.3, 86.5, 90.5, 92.7, 95.3, 97.7, 100.0, 103.5, 106.5, 111.0, 116.2, 125.6, 140.2, 147.3, 153.6, 158.7, 170.6]
