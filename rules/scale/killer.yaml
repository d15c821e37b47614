# Written by examples/fit_scale; docs/grading.md explains it.
version: 1
scale: 2

# Points for one unit of each measure.
weights:
  work: 2.393
  hard-steps: 1.136
  opening: 0.540
  big-cages: 22.795
  choice: 23.252
  slow-start: 25.584
  rounds: 5.483
  depth: 4.234
  stalls: 2.754
  beyond-pairs: 0.000
  beyond-subsets: 0.570
  beyond-x-wings: 0.748
  beyond-totals: 4.005

# For each size, the scores of the labelled puzzles at every fifth percentile.
published:
  9:
    puzzles: 950
    scores: [34.1, 48.9, 65.2, 77.4, 81.4, 84.8, 88.4, 90.8, 93.7, 96.7, 100.0, 103.9, 107.3, 112.3, 117.1, 122.6, 130.6, 138.3, 147.9, 154.6, 165.5]
