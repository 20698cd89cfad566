"""Making a learner's text harmless wherever it is shown."""

import codecs
import re

# Control characters can rewrite a terminal, and direction marks can reorder a line.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)

_COMMAND = re.compile(r"^((?:[^\S\n]|\x1b\[[\d;]*m)*)::", re.MULTILINE)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("?", text.replace("\r\n", "\n"))


def inert(text: str) -> str:
    """For logs. A CI runner obeys a line that starts with `::`, or holds `##[`."""
    return _COMMAND.sub(r"\1: :", text).replace("##[", "# #[")


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


_PLAIN = str.maketrans(
    {"✓": "+", "✗": "x", "·": ".", "−": "-", "×": "x", "÷": "/", "²": "^2", "√": "sqrt ", "ᵀ": ".T"}
    | {"‖": "||", "λ": "lambda", "α": "alpha", "≥": ">=", "≤": "<=", "→": "->"}
)


def _in_plain_characters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_PLAIN)
    return text.encode("ascii", "backslashreplace").decode(), error.end


# An error handler for output whose code page lacks these symbols.
codecs.register_error("mlex.plain", _in_plain_characters)
