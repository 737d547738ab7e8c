"""What is written from grades: text, pages, and the folder of results for a class."""
