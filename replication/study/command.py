"""Weka command lines, as the Explorer copies and pastes them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from replication.errors import ReplicationError

_SPACE = "\t-\r\x1c- \u1680\u2000-\u2006\u2008-\u200a\u2028\u2029\u205f\u3000"  # Java's; not \xa0
_WORD = re.compile(rf'"((?:\\.|[^\\"])*+)"|([^{_SPACE}"][^{_SPACE}]*)|(")', re.DOTALL)
_ESCAPE = re.compile(r"""\\([nrt\\"'%]|u001E)""")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "u001E": "\x1e"}
_QUOTING = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})

_TYPOGRAPHY = "“”–—−\xa0"
_TYPESET = re.compile(r"^[“”](?:weka\.|[\w\[][^“”]*$)|\xa0[-–−]\w|^[-–−]\w+\xa0|\w\xa0$")
"""A word in which a curled quote or a hard space stands where Weka needs a plain one."""


@dataclass(frozen=True)
class NamedFile:
    """A file that an option of a command names, as it was when it was read."""

    flag: str
    name: str
    sha256: str
    content: bytes = field(repr=False, compare=False)


@dataclass(frozen=True)
class WekaCommand:
    """A Weka class, such as a classifier or a filter, and its options."""

    class_name: str
    options: tuple[str, ...] = ()
    files: tuple[NamedFile, ...] = ()
    """Filled in by a `CommandFolder`, so that the files count in cache keys and travel to workers."""

    @classmethod
    def parse(cls, text: str) -> "WekaCommand":
        """Split a command as Weka does, undoing a word processor's quotes and dashes where Weka would fail.

        Parameters
        ----------
        text : A class and its options. Double quotes hold a nested command together.

        >>> WekaCommand.parse('IBk –K 3 -A "KDTree -L 5"').options
        ('-K', '3', '-A', 'KDTree -L 5')
        """
        if not (words := _mended(text)):
            raise ReplicationError("The Weka command is empty. Give one such as weka.classifiers.trees.J48.")
        return cls(words[0], tuple(words[1:]))

    @property
    def short_name(self) -> str:
        return self.class_name.rpartition(".")[2]

    @property
    def own_options(self) -> tuple[str, ...]:
        """Those before any `--`. The rest are a base classifier's."""
        return self.options[: self.options.index("--")] if "--" in self.options else self.options

    def words(self) -> list[str]:
        """The class and every option, those of nested commands too."""
        found = [self.class_name]
        for option in self.options:
            found += inner.words() if (inner := nested(option)) else [option]
        return found

    def names(self, short_name: str) -> bool:
        """Whether this class is the classifier, or a part of it."""
        return any(word.rpartition(".")[2].casefold() == short_name.casefold() for word in self.words())

    def with_option(self, flag: str, value: str) -> "WekaCommand":
        """With another value after the first `flag`."""
        at = self.options.index(flag) + 1
        return replace(self, options=(*self.options[:at], value, *self.options[at + 1 :]))

    def __str__(self) -> str:
        return _joined((self.class_name, *self.options))


def split_options(text: str) -> list[str]:
    r"""The words that Weka's `Utils.splitOptions` finds.

    Parameters
    ----------
    text : Options, in which double quotes group and a backslash inside them escapes.

    >>> split_options(r'-B "a \"b\"""c"')
    ['-B', 'a "b"', 'c']
    """
    words = []
    for quoted, plain, unclosed in _WORD.findall(text):
        if unclosed:
            raise ReplicationError(f"A quote is never closed in the Weka command {text!r}. Close it.")
        words.append(plain or _ESCAPE.sub(lambda escape: _CONTROLS.get(escape[1], escape[1]), quoted))
    return words


def nested(option: str) -> WekaCommand | None:
    """The command that Weka would find in an option's value; None if the value is one plain word."""
    try:
        words = split_options(option)
    except ReplicationError:  # no command in Weka's eyes either, but the guard must still see its words
        words = re.findall(r'[^\s"\\]+', option)
    return WekaCommand(words[0], tuple(words[1:])) if words and words != [option] else None


def _joined(words: Iterable[str]) -> str:
    plain = re.compile(rf'[^\s"{_TYPOGRAPHY}]+')
    return " ".join(word if plain.fullmatch(word) else f'"{word.translate(_QUOTING)}"' for word in words)


def _mended(text: str) -> list[str]:
    if any(unclosed or _TYPESET.search(plain) for _, plain, unclosed in _WORD.findall(text)):
        text = text.translate(str.maketrans("“”\xa0", '"" '))
    words = split_options(text)
    for index, (quoted, _, _) in enumerate(_WORD.findall(text)):
        if not quoted:
            words[index] = _undashed(words, index)
        elif re.match(rf"\s*[\w.]+\s.*[{_TYPOGRAPHY}]", words[index], re.DOTALL):
            words[index] = _mended_inside(words[index])
    return words


def _mended_inside(option: str) -> str:
    try:
        return option if (words := _mended(option)) == split_options(option) else _joined(words)
    except ReplicationError:
        return option


def _undashed(words: list[str], index: int) -> str:
    """A typographic dash is a hyphen, unless its word can be a value, as in `-delimiters –`."""
    word, following = words[index], words[index + 1 : index + 2]
    if re.fullmatch(r"[–−](?:[A-Za-z]|[\d.]+)", word):
        return f"-{word[1:]}"
    after_flag = index and re.match(r"-[A-Za-z]", words[index - 1])
    if after_flag and all(re.match(r"[-–—−]", later) for later in following):
        return word
    return "--" if word in ("–", "—") else re.sub(r"^[–−](?=[A-Za-z])", "-", word)
