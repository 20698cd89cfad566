"""Commands for learners."""

import click

from mlex.cli.checking import check, plot

COMMANDS: list[click.Command] = [check, plot]
