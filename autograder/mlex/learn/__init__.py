"""What a learner does: keep a workspace, check it, and hand it in."""
