"""The oracle: a small NumPy library that reaches each answer by another route than the model."""
