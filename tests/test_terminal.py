"""What needs a real pseudo-terminal: watch, colours, the debugger and the progress bar."""

import os
from pathlib import Path

import pexpect
import pytest

from support import MLEX, leaking_zscore, mlex, ridge_with, solved, write


def in_terminal(*arguments, **environment):
    environment = os.environ | {"TERM": "xterm"} | environment
    return pexpect.spawn(
        MLEX[0],
        [*MLEX[1:], *arguments],
        env=environment,
        encoding="utf-8",
        timeout=90,
        dimensions=(50, 120),
    )


def exit_status(terminal):
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.exitstatus


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_watch_follows_saves_and_keys(start):
    mlex("fetch", "zscore", "ridge", "--into", ".")
    terminal = in_terminal("watch", MLEX_START=start)
    terminal.expect("Next: write fit_scaler")
    write({"scaling/zscore.py": leaking_zscore()})
    terminal.expect("Leak: the test rows")
    terminal.send("h")
    terminal.expect("The idea: The test rows stand for the future")
    terminal.send("p")
    terminal.expect("Yours differs")
    assert Path("scaling/zscore.png").is_file()
    # As editors do that save by renaming.
    write({"scaling/.zscore.swp": solved("zscore")})
    Path("scaling/.zscore.swp").replace("scaling/zscore.py")
    terminal.expect("zscore passed")
    terminal.expect("Next: write ridge_loss")
    terminal.send("l")
    terminal.expect("1 of 2 passed")
    terminal.send("q")
    assert exit_status(terminal) == 0


def test_a_terminal_gets_colour_but_none_of_the_learners_own_control_codes():
    write({"ridge.py": ridge_with("print('\\x1b]0;title\\x07'); return 0")})
    terminal = in_terminal("check", "ridge.py")
    assert exit_status(terminal) == 1
    assert "\x1b[31m✗" in terminal.before
    assert "\x1b]" not in terminal.before


def test_debug_stops_at_a_breakpoint():
    write({"ridge.py": ridge_with("if len(X) == 3: breakpoint()")})
    terminal = in_terminal("check", "ridge.py", "--debug", "--time-limit", "0.1")
    terminal.expect_exact("(Pdb)")
    terminal.sendline("__import__('time').sleep(0.5) or X.shape")
    terminal.expect_exact("(3, 2)")
    terminal.sendline("c")
    assert exit_status(terminal) == 0


def test_quitting_the_debugger_ends_the_check():
    write({"ridge.py": ridge_with("breakpoint()")})
    terminal = in_terminal("check", "ridge.py", "--debug")
    terminal.expect_exact("(Pdb)")
    terminal.sendline("q")
    assert exit_status(terminal) == 130


def test_grade_shows_a_progress_bar():
    write({"class/a/ridge.py": solved()})
    terminal = in_terminal("grade", "class")
    terminal.expect("Grading")
    assert exit_status(terminal) == 0
