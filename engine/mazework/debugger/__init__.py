"""Records a run statement by statement, for the page's debugger. No verdict rests on it."""
