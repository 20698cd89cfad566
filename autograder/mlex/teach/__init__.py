"""What an instructor does with work that has come back: grade it, mark it and export it."""
