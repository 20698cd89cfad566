"""The process that runs a learner's code and nothing else. It never sees a suite or a secret."""
