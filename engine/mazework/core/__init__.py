"""The interface that a game fills, and what is built once on it: history, records and links."""
