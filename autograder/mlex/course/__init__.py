"""A course on disk: its catalogue, its stubs and its code."""
