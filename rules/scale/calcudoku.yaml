# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 2.606
  hard-steps: 2.636
  opening: 0.000
  choice: 96.672
  rounds: 5.282
  beyond-pairs: 23.510
  beyond-subsets: 26.328
  big-cages: 1.856
  few-innies: 8.508

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  7:
    puzzles: 600
    scores: [34.7, 47.1, 51.3, 55.9, 60.2, 66.0, 71.1, 76.0, 79.1, 83.6, 86.6, 91.0, 98.1, 108.9, 114.6, 121.9, 129.8, 137.9, 144.1, 148.9, 169.2]
  9:
    puzzles: 300
    scores: [54.8, 66.4, 74.6, 78.9, 86.1, 92.3, 103.1, 113.2, 118.9, 126.6, 133.8, 140.2, 147.6, 152.8, 156.8, 161.2, 166.4, 171.4, 182.5, 191.2, 224.4]
