"""The program's side of a run: what a student's function is given, and the code that calls it.

A marked program can import this package and `common`, and nothing else of Mazework. So neither may
hold a rule, a solver or a level.
"""
