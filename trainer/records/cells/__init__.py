"""What one cell says: cards, a call, an amount or a bet, as people write them."""
