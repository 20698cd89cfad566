"""nbgrader: source notebooks, their test cells, its gradebook and its exchange."""
