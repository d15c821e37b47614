# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 2.444
  hard-steps: 1.865
  opening: 0.424
  big-cages: 6.274
  choice: 133.698
  rounds: 3.708
  stalls: 3.038
  beyond-pairs: 31.146
  beyond-subsets: 32.141
  beyond-x-wings: 34.331
  beyond-totals: 5.092

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  7:
    puzzles: 600
    scores: [34.3, 49.2, 54.8, 59.9, 64.1, 69.7, 75.7, 80.3, 84.1, 88.3, 91.7, 96.5, 101.0, 112.7, 128.3, 137.5, 148.8, 158.4, 169.2, 188.4, 227.8]
  9:
    puzzles: 300
    scores: [51.9, 63.3, 71.3, 76.4, 81.8, 89.1, 97.3, 103.9, 124.2, 136.2, 152.7, 163.2, 172.4, 178.4, 184.5, 194.7, 218.2, 233.7, 246.2, 256.3, 291.3]
