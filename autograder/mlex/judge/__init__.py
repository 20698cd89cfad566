"""The judge: a function of a course, a seed and source texts. It runs no learner's code."""
