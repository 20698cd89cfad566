"""Auto-graded NumPy exercises on the fundamentals of machine learning."""

__version__ = "0.1.0"
