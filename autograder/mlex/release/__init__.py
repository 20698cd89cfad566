"""What an instructor hands out: a kit with no answers in it, and the graders that go with it."""
