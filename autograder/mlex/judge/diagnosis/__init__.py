"""From what the checks saw to one cause. A wrong diagnosis is worse than none."""
