"""Keeping a stranger's code from everything but Python, its libraries and a scratch folder.

The costly part is prepared once, in the warm process. Each worker then only has to enter it.
"""

from collections.abc import Callable, Sequence
from typing import Protocol


class Confinement(Protocol):
    def for_scratch(self, folder: str) -> Callable[[], None]:
        """What a new worker calls, to be confined with this folder as its own."""


def prepare(protection: str, closed: Sequence[str]) -> Confinement:
    if protection == "landlock":
        from mlex.worker.confinement.landlock import Landlock

        return Landlock(closed)
    from mlex.worker.confinement.users import OwnUser

    return OwnUser()
