"""Limits that the judge enforces from outside, the same on every system."""

import contextlib
import os
import time

from mlex import limits
from mlex.judge.launch import POLL_SECONDS, Launcher
from mlex.judge.outcome import Error


class Watchdog:
    """Charges one call for CPU time and sleep, but not for waiting its turn on a busy machine."""

    def __init__(self, pid: int, launcher: Launcher, seconds: float) -> None:
        self.pid = pid
        self.launcher = launcher
        self.seconds = seconds
        self.started = self.polled = time.monotonic()
        self.cpu: float | None = None
        self.charged = 0.0

    def verdict(self, silent: bool) -> Error | None:
        """Why the worker must be stopped, if it must. A quick call is never looked at."""
        now = time.monotonic()
        if now - self.polled < POLL_SECONDS:
            return None
        import psutil

        try:
            process = psutil.Process(self.pid)
            with process.oneshot():
                cpu = sum(process.cpu_times()[:2])
                asleep = silent and process.status() == psutil.STATUS_SLEEPING
                memory = process.memory_info().rss
        except psutil.Error:
            cpu, asleep, memory = self.cpu or 0.0, silent, 0
        used = cpu - (cpu if self.cpu is None else self.cpu)
        # Windows calls a sleeping process running, so there a lack of progress counts as sleep.
        asleep = asleep or (os.name == "nt" and silent and not used)
        self.charged += max(used, POLL_SECONDS if asleep else 0.0)
        self.cpu, self.polled = cpu, now
        if self.charged > self.seconds or now - self.started > self.seconds * limits.WALL_BACKSTOP:
            return Error("timeout", f"it ran for more than {self.seconds:g} s")
        # Above the system's own limit, where there is one, which gives the line as well.
        if memory > 1.5 * self.launcher.settings.memory_bytes:
            return Error("MemoryError")
        return Error("disk") if _is_overfull(self.launcher.scratch) else None


def _is_overfull(folder: str) -> bool:
    size = count = 0
    pending = [folder]
    while pending:
        with contextlib.suppress(FileNotFoundError):
            try:
                for entry in os.scandir(pending.pop()):
                    count += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if size > limits.SCRATCH_BYTES or count > limits.SCRATCH_ENTRIES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
            except PermissionError:
                # A folder that hides its size is taken to be too large.
                return True
    return False
