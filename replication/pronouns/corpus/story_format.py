"""The story format: a header, an empty line, then one sentence a line.

format: story 2
title: Tilki ile Karga

[Tilki | tilki nom subj animal] [kargayı | karga acc obj animal] gördü.
[Ø | tilki nom subj personal] [Ona | karga dat obj personal] seslendi.
"""

import re
from dataclasses import replace
from pathlib import Path

from replication.errors import ReplicationError
from replication.names import fold
from replication.pronouns.corpus.labels import format_labels, parse_labels
from replication.pronouns.corpus.model import NULL, Mention, Sentence, Story, Token

VERSION = 2
FORMAT_LINE = f"format: story {VERSION}"
SUFFIX = ".story"
MAX_STORY_BYTES = 20_000_000
MAX_SENTENCES = 20_000
MAX_SENTENCE_CHARACTERS = 20_000

_NULL_FORMS = {NULL, "ø", "∅"}
# Accents, soft hyphens and joiners come with pasted text. Splitting a word at one would change distances.
_LETTERS = r"\w[\w\u0300-\u036f\u00ad\u200b-\u200d\u2060]*"
_TOKEN = re.compile(rf"({_LETTERS}(?:[.,:](?<=\d.)(?=\d){_LETTERS}|['’-]{_LETTERS})*|\.\.\.|\S)(\s*)")
_PIECE = re.compile(
    r"(?P<open>\[\s*)|\s*\|(?P<labels>(?:\\.|[^\\\[\]|])*)\]|(?P<text>(?:\\.|[^\\\[\]|])+)|(?P<stray>.)"
)
_HEADER_LINE = re.compile(r"([^\W\d][\w -]*+)\s*:\s*(.*)")
_ESCAPE = re.compile(r"\\([\\\[\]|#Øø∅])")


class StoryLineError(ReplicationError):
    """A line of a story file cannot be read. Lines count from 1."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


def tokenize(text: str) -> list[Token]:
    """Words and marks. *Ali'nin*, *e-posta* and *3,5* are one word each."""
    return [Token(form, bool(space)) for form, space in _TOKEN.findall(text)]


def parse_story(text: str, *, name: str, path: Path | None = None) -> Story:
    """Read the syntax and the labels; `corpus.links` follows the links."""
    source = path or name
    lines = enumerate((line.strip() for line in text.split("\n")), start=1)
    header: dict[str, str] = {}
    sentences: list[Sentence] = []
    comments: list[str] = []
    in_header, after_gap = True, False
    for number, line in lines:
        try:
            _require_short(line)
            if line.startswith("#"):
                comments.append(" ".join(line[1:].strip().splitlines()))  # other tools break at U+2028
            elif not line:
                in_header, after_gap = in_header and not header, True
            elif in_header and (entry := _header_entry(line, header)):
                header[entry[0]] = entry[1]
            elif len(sentences) == MAX_SENTENCES:
                raise ReplicationError(f"a story may have {MAX_SENTENCES:,} sentences. Split the file.")
            else:
                tokens, mentions = parse_sentence(line)
                sentences.append(
                    Sentence(tokens, mentions, number, after_gap and bool(sentences), (*comments,))
                )
                comments, in_header, after_gap = [], False, False
        except ReplicationError as error:
            raise StoryLineError(f"{source}, line {number}: {error}", number) from None
    if not (version := header.pop("format", None)):
        raise ReplicationError(f"{source}: is empty. A story starts with {FORMAT_LINE!r}.")
    story = Story(name, tuple(sentences), header, tuple(comments), path)
    return story.map_mentions(from_format_1) if version == "1" else story


def from_format_1(mention: Mention) -> Mention:
    """Format 1 had no `?`. A pronoun with `-` had no antecedent, unless it was still as `draft` left it."""
    has_link = mention.entity or mention.antecedent or mention.no_antecedent
    if mention.is_pronoun and mention.proposed and not has_link:
        return replace(mention, link_pending=True)
    return mention


def declared_version(line: str) -> int:
    """The version that a story's first line gives."""
    found = re.fullmatch(r"format\s*:\s*story\s+(\d{1,9})", fold(line.strip()))
    if not found:
        raise ReplicationError(
            f"a story starts with {FORMAT_LINE!r}. `replication draft` makes one from raw text."
        )
    if not 1 <= (version := int(found[1])) <= VERSION:
        raise ReplicationError(f"this release reads story formats 1 to {VERSION}, not {version}. Upgrade it.")
    return version


def _require_short(line: str) -> None:
    if len(line) > MAX_SENTENCE_CHARACTERS:
        raise ReplicationError(f"is over {MAX_SENTENCE_CHARACTERS:,} characters. Write one sentence a line.")


def _header_entry(line: str, header: dict[str, str]) -> tuple[str, str] | None:
    entry = _HEADER_LINE.fullmatch(line)
    if not header:
        return "format", str(declared_version(line))
    if entry is None:
        return None
    if "]" in line.partition("|")[2] and "[" in line.partition("|")[0]:
        raise ReplicationError("this sentence reads as a header line. Put an empty line after the header.")
    if (key := fold(entry[1].rstrip())) in header:
        raise ReplicationError(f"the header gives {key!r} twice. Keep one.")
    return key, " ".join(entry[2].split())


def parse_sentence(line: str) -> tuple[tuple[Token, ...], tuple[Mention, ...]]:
    """One line that is not empty. Mentions come in the order in which they close."""
    _require_short(line)
    tokens: list[Token] = []
    mentions: list[Mention] = []
    open_at: list[int] = []
    for piece in _PIECE.finditer(line):
        if piece["open"]:
            open_at.append(len(tokens))
        elif piece["text"]:
            _add_text(piece["text"], tokens, closes=line.startswith("|", piece.end()))
        elif piece["labels"] is not None and open_at:
            mentions.append(_close_mention(piece["labels"], open_at.pop(), tokens))
        else:
            raise ReplicationError(
                f"stray {piece[0].strip()[0]!r} at column {piece.start() + 1}. A mention is written "
                "[words | entity labels]; put a backslash before a bracket, bar or backslash of the text."
            )
    if open_at:
        raise ReplicationError("a '[' is never closed. A mention is written [words | entity labels].")
    _require_labelled_nulls(tokens, mentions)
    tokens[-1] = replace(tokens[-1], space_after=True)
    return tuple(tokens), tuple(mentions)


def _add_text(text: str, tokens: list[Token], *, closes: bool) -> None:
    if text[0].isspace() and tokens:
        tokens[-1] = replace(tokens[-1], space_after=True)
    # Escapes split the text, so that an escaped Ø is told from a null pronoun.
    for index, part in enumerate(_ESCAPE.split(text.rstrip() if closes else text)):
        if index and part[:1].isspace():
            tokens[-1] = replace(tokens[-1], space_after=True)
        for token in tokenize(part):
            is_null = index % 2 == 0 and token.form in _NULL_FORMS
            tokens.append(Token(NULL, token.space_after, is_null=True) if is_null else token)


def _close_mention(labels: str, start: int, tokens: list[Token]) -> Mention:
    try:
        if not any(token.is_word for token in tokens[start:]):
            raise ReplicationError(f"it has no word. A null pronoun is written {NULL}.")
        mention = parse_labels(labels, start, len(tokens))
        if len(tokens) == start + 1 and tokens[start].is_null and not mention.is_pronoun:
            raise ReplicationError("a null pronoun needs a pronoun type, not a semantic type.")
    except ReplicationError as error:
        words = " ".join(token.form for token in tokens[start:])
        raise ReplicationError(f"in [{words[:60]} | …], {error}") from None
    return mention


def _require_labelled_nulls(tokens: list[Token], mentions: list[Mention]) -> None:
    spans = {(mention.start, mention.stop) for mention in mentions}
    if len(spans) < len(mentions):
        raise ReplicationError("the same words are labelled twice. Keep one mention.")
    if any(token.is_null and (index, index + 1) not in spans for index, token in enumerate(tokens)):
        raise ReplicationError(f"a {NULL} has no labels of its own. Write [{NULL} | entity case role type].")


def format_story(story: Story) -> str:
    lines = [FORMAT_LINE]
    lines += [f"{key}: {' '.join(value.split())}".rstrip() for key, value in story.header.items()]
    for index, sentence in enumerate(story.sentences):
        if sentence.starts_paragraph or index == 0:
            lines.append("")
        lines += [f"# {comment}".rstrip() for comment in sentence.comments]
        lines.append(format_sentence(sentence))
    lines += [f"# {comment}".rstrip() for comment in story.closing_comments]
    return "\n".join(lines) + "\n"


def format_sentence(sentence: Sentence) -> str:
    pieces = [_escaped(token) for token in sentence.tokens]
    for mention in sorted(sentence.mentions, key=lambda mention: mention.stop - mention.start):
        pieces[mention.start] = "[" + pieces[mention.start]
        pieces[mention.stop - 1] += f" | {format_labels(mention)}]"
    return re.sub("^#", r"\\#", sentence.written_as(pieces))


def _escaped(token: Token) -> str:
    if token.is_null:
        return NULL
    return "\\" + token.form if token.form in _NULL_FORMS else re.sub(r"[\\\[\]|]", r"\\\g<0>", token.form)
