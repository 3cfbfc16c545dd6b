"""TOML and JSON files checked against a pydantic model, with errors that name the place and the cure."""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from replication.errors import ReplicationError, suggest

MAX_DOCUMENT_BYTES = 2_000_000

_STRING = re.compile(
    r'''#.*|"""(?s:.*?)"""|\'{3}(?s:.*?)\'{3}|"(?:\\.|[^\\"\n])*"|\'.*?\''''
    r"|(?P<double>[“”][^“”\n]*[“”])|(?P<single>[‘’][^‘’\n]*[‘’])"
)

Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """An unknown key is refused, since a mistyped one would quietly leave a default in force."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, serialize_by_alias=True)

    def changed(self, **options: object) -> Self:
        """A copy with a command's options put in, and checked."""
        return _checked(type(self), {**self.model_dump(), **options}, "Option")


def parse_toml(model: type[Model], text: str, source: object, *, version: int) -> Model:
    try:
        content = tomllib.loads(_straightened(text))
    except (ValueError, RecursionError) as error:
        raise ReplicationError(f"{source}: is not valid TOML: {error}. Correct that place.") from None
    return validated(model, content, source, version=version)


def _straightened(text: str) -> str:
    """Word processors curl the quotes around a value. Curly quotes inside a straight pair are text."""

    def straight(found: re.Match[str]) -> str:
        curled = found["double"] or found["single"]
        return json.dumps(curled[1:-1], ensure_ascii=False) if curled else found[0]

    return _STRING.sub(straight, text.replace("\xa0", " "))


def validated(model: type[Model], content: object, source: object, *, version: int) -> Model:
    found = content.get("format") if isinstance(content, dict) else None
    if found is None:
        raise ReplicationError(f"{source}: does not say its format. It should start with format = {version}.")
    if str(found) != str(version):
        raise ReplicationError(f"{source}: has format {found!r}; this release reads {version}. Upgrade it.")
    return _checked(model, content, source)


def _checked(model: type[Model], content: object, source: object) -> Model:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        # A mistyped key is also a missing one; the typo is the better message.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        place = ", ".join(f"entry {part + 1}" if isinstance(part, int) else part for part in first["loc"])
        raise ReplicationError(f"{source}: {place}{': ' * bool(place)}{_explained(first, model)}") from None


def _explained(error: ErrorDetails, model: type[BaseModel]) -> str:
    if error["type"] == "extra_forbidden":
        for key in filter(lambda part: isinstance(part, str), error["loc"][:-1]):
            model = next(_models_in(_annotations(model).get(str(key))), model)
        return f"is not a known key. {suggest(str(error['loc'][-1]), _annotations(model))}"
    if error["type"] == "literal_error":
        allowed = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"{error['input']!r} is not allowed. {suggest(str(error['input']), allowed)}"
    if error["type"] == "missing":
        return "is missing. Add it."
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    return f"{error['msg']}, but it is {str(error['input'])[:80]!r}."


def _annotations(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if get_args(annotation):
        for argument in get_args(annotation):
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
