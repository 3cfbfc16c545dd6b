"""What a story knows and CorefUD has no column for, in the places that the format leaves free.

# story = {"format": 2, "name": "tilki", "header": {"title": "Tilki ile Karga"}, "closing_comments": []}
1  Tilki  …  Entity=(d1.e1-animal-1-id:tilki,labels:nom+subj+animal)
"""

import re
from dataclasses import replace
from urllib.parse import unquote_plus

from pydantic import BaseModel, ValidationError, field_validator

from replication.errors import ReplicationError
from replication.pronouns.corpus.labels import NO_ENTITY, NOT_LINKED, format_labels, parse_labels
from replication.pronouns.corpus.model import Mention

VERSION = 2
STORY_KEY = " story = "
COMMENT_KEY = " story_comment = "
NO_SPACE_AFTER_NULL = "NullSpaceAfter"
"""UD forbids SpaceAfter on an empty node."""


class StoryRecord(BaseModel):
    format: int
    name: str
    header: dict[str, str]
    closing_comments: tuple[str, ...]

    @field_validator("name")
    @classmethod
    def _is_a_file_name(cls, name: str) -> str:
        if not re.fullmatch(r"[^./\\:\0-\x1f][^/\\\0-\x1f]{0,239}", name):
            raise ValueError("it must be a file's name without a folder")
        return name

    @field_validator("header")
    @classmethod
    def _has_plain_keys(cls, header: dict[str, str]) -> dict[str, str]:
        if "format" in header or not all(re.fullmatch(r"[^\W\d][\w -]*", key) for key in header):
            raise ValueError("its keys must be words other than 'format'")
        return header


def read_record(comments: list[str]) -> StoryRecord | None:
    """None for a document that `corpus convert` did not write."""
    for comment in comments:
        if comment.startswith(STORY_KEY + '{"format"'):
            try:
                record = StoryRecord.model_validate_json(comment.removeprefix(STORY_KEY))
            except ValidationError as error:
                first = error.errors()[0]
                what = " ".join([*map(str, first["loc"]), first["msg"]])
                raise ReplicationError(f"the '# story' line is damaged ({what}). Mend it.") from None
            if not 1 <= record.format <= VERSION:
                raise ReplicationError(
                    f"this release reads '# story' formats 1 to {VERSION}, not {record.format}. Upgrade it."
                )
            return record
    return None


def encode(text: str) -> str:
    """Percent-coding for all that is not a letter, since `Entity=` gives meaning to most marks."""
    coded = re.sub(r"[^\w ?.]", lambda mark: "".join(f"%{byte:02X}" for byte in mark[0].encode()), text)
    return coded.replace(" ", "+")


def decode(text: str) -> str:
    return unquote_plus(text)


def encode_labels(mention: Mention) -> str:
    """Without the entity, which has a place of its own. The `?` of a pronoun that is not linked yet stays."""
    return encode(format_labels(replace(mention, entity=None)).removeprefix(f"{NO_ENTITY} "))


def decode_labels(labels: str, entity: str | None, start: int, stop: int) -> Mention:
    """A pronoun that another tool has put into an entity loses its `?`."""
    text = decode(labels)
    otherwise = NOT_LINKED if text.startswith(NOT_LINKED) else NO_ENTITY
    return parse_labels(f"{entity or otherwise} {text.removeprefix(NOT_LINKED)}", start, stop)
