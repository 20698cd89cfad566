"""Classes to time, and ways to time them."""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil

from answer_bank import COURSE, right_answers, wrong_answers
from support import CORE, run, solved, write

MLEX = Path(sys.executable).with_name("mlex")
PYPLOT = "import matplotlib.pyplot as plt\n"


def write_class(root, size, plotting=False, exercises=CORE):
    """No two files are equal. The right ones come in every style, and a quarter are wrong."""
    rng = random.Random(0)
    for name in exercises:
        exercise = COURSE.exercises[name]
        right = [solved(name), *(work.sources[0].text for work in right_answers(exercise))]
        wrong = [answer.work.sources[0].text for answer in wrong_answers(exercise)] or right
        for student in range(size):
            text = rng.choice(wrong if rng.random() < 0.25 else right)
            plots = PYPLOT * (rng.random() < 0.5 and plotting)
            write({f"s{student}/{name}.py": f"{text}\n{plots}STUDENT = {student}\n"}, root)
    return root


def seconds(*command, status=0, **options):
    started = time.perf_counter()
    run(*command, status=status, **options)
    return time.perf_counter() - started


def medians(commands, rounds=15):
    """The commands take turns, so that a drift in the machine's speed hits all alike."""
    times = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, (command, options) in commands.items():
            times[name].append(seconds(*command, status=None, **options))
    return {name: statistics.median(each[1:]) for name, each in times.items()}


def seconds_and_megabytes(*command):
    """The peak is of all processes together, with shared pages counted once."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while True:
        try:
            assert process.wait(1) == 0
            return time.perf_counter() - started, peak / 1e6
        except psutil.TimeoutExpired:
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(map(_own_bytes, family)))


def _own_bytes(process):
    try:
        return process.memory_full_info().pss
    except psutil.Error:
        return 0
