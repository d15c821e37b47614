# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 1

# Points for one unit of each measure.
weights:
  work: 3.248
  hard-steps: 2.682
  opening: 0.000
  choice: 95.824
  rounds: 5.106
  beyond-pairs: 23.529
  beyond-subsets: 26.892
  big-cages: 1.867
  few-innies: 7.527

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  7:
    puzzles: 600
    scores: [34.0, 46.1, 50.3, 55.2, 59.3, 65.1, 70.4, 75.7, 79.0, 82.8, 86.0, 90.7, 97.5, 108.8, 114.3, 122.3, 130.0, 138.1, 144.5, 148.6, 169.8]
  9:
    puzzles: 298
    scores: [54.0, 65.8, 74.7, 78.7, 85.9, 92.7, 103.0, 113.0, 118.9, 127.2, 134.3, 140.2, 148.0, 153.6, 156.8, 161.2, 166.8, 172.6, 184.2, 193.5, 208.0]
