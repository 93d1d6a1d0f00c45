"""croupier: a trainer for baccarat dealers. `trainer.rules` is the public API."""
