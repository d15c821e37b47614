# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 2

# Points for one unit of each measure.
weights:
  work: 1.765
  hard-steps: 2.270
  opening: 0.128
  big-cages: 4.537
  choice: 127.661
  slow-start: 31.448
  rounds: 0.933
  depth: 0.324
  stalls: 2.613
  beyond-pairs: 34.790
  beyond-subsets: 35.457
  beyond-x-wings: 34.937
  beyond-totals: 2.449

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  7:
    puzzles: 600
    scores: [30.3, 44.9, 50.9, 55.8, 60.0, 66.4, 71.9, 77.6, 81.5, 85.8, 90.2, 95.9, 101.6, 115.1, 130.9, 143.0, 152.4, 164.3, 175.7, 192.7, 231.5]
  9:
    puzzles: 300
    scores: [46.0, 58.5, 67.5, 72.8, 78.9, 87.6, 96.0, 105.4, 125.5, 137.7, 154.1, 166.7, 175.9, 180.0, 188.5, 198.0, 219.1, 234.0, 249.4, 260.7, 293.4]
