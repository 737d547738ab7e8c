"""Lessons: reads their Markdown, tries their exercises, and writes their pages."""
