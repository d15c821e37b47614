# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 2.425
  hard-steps: 1.867
  opening: 0.413
  big-cages: 6.284
  choice: 133.774
  rounds: 3.719
  stalls: 3.044
  beyond-pairs: 31.171
  beyond-subsets: 32.144
  beyond-x-wings: 34.280
  beyond-totals: 5.160

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  7:
    puzzles: 600
    scores: [34.3, 49.2, 54.9, 59.9, 64.1, 69.6, 75.5, 80.3, 84.1, 88.3, 91.7, 96.5, 101.0, 112.7, 128.3, 137.5, 148.8, 158.4, 169.2, 188.4, 227.9]
  9:
    puzzles: 300
    scores: [51.9, 63.3, 71.3, 76.4, 81.6, 89.1, 97.3, 103.9, 124.2, 136.2, 152.7, 163.2, 172.4, 178.4, 184.5, 194.8, 218.3, 233.7, 246.2, 256.3, 291.1]
