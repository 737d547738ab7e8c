"""Running someone's program on any game, and saying how it did."""
