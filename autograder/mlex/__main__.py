"""`python -m mlex`."""

import os
import sys

# `-m` puts the learner's folder first on the path, where a `random.py` would shadow Python's own.
if sys.path[0] == os.getcwd() != os.path.dirname(os.path.dirname(__file__)):
    del sys.path[0]

from mlex.cli import main

if __name__ == "__main__":
    main()
