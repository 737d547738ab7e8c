"""The steps behind build.py and the wheel."""
