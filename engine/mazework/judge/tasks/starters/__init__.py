"""The programs that the page's editor starts with. They are shown as text, and never imported."""
