"""Commands for instructors."""

import click

COMMANDS: list[click.Command] = []
