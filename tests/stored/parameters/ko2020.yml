cohort: tongji
seed: 3
data: synthetic
quick: true
learning_rate: 1e-5
hidden_layers: [8, 4]
window_from: admission
grid:
  dropout: [0.1, 0.3]
