"""The words of an ARFF line, cut as Weka cuts them."""

import re

_TOKEN = re.compile(r"""[{}]|%.*|'(?:\\.|[^\\'])*'?|"(?:\\.|[^\\"])*"?|[^\x00-\x20,{}%'"]+""")
_ESCAPE = re.compile(r"\\([0-3][0-7]{0,2}|[4-7][0-7]?|.)")
_CONTROLS = {"a": "\a", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_QUOTED = {quote: re.compile(rf"{quote}((?:\\.|[^\\{quote}])*)") for quote in "'\""}
_QUOTING = str.maketrans({"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r"})
_NUMBER = re.compile(r"([+-]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?|Infinity|NaN))[dDfF]?")

MISSING = "?"


def tokens(line: str) -> list[str]:
    """Commas count as spaces, and `%` starts a comment. Quotes stay on, so `'?'` is not `?`."""
    found: list[str] = _TOKEN.findall(line)
    return found[:-1] if found and found[-1][0] == "%" else found


def unquoted(token: str) -> str:
    r"""`'Ali\'nin'` is *Ali'nin*. A quote left open ends with the line."""
    inside = token[0] in _QUOTED and _QUOTED[token[0]].match(token)
    return _ESCAPE.sub(_unescaped, inside[1]) if inside else token


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code, 8)) if code[0] in "01234567" else _CONTROLS.get(code, code)


def quoted(text: str) -> str:
    return f"'{text.translate(_QUOTING)}'"


def number(token: str) -> float | None:
    """What Java reads as a number, or None."""
    found = _NUMBER.fullmatch(unquoted(token).strip())
    return float(found[1]) if found else None
