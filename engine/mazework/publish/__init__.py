"""Writing sites. Never loaded in the browser."""
