"""Assignments: reading one, marking a submission or a class, and reporting the marks."""
