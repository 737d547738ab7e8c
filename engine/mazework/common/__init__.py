"""What every other layer uses: cells, messages, errors and helpers for text."""
