"""Jobs that work on any game: checking, reviewing, narrating and editing."""
