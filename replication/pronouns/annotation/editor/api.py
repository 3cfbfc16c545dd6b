"""What the page can ask for. Each call takes a `Request` and answers in JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from replication.errors import ReplicationError, suggest
from replication.files import decode
from replication.pronouns.annotation.draft import draft_text
from replication.pronouns.annotation.editor import edits, layout
from replication.pronouns.annotation.editor.folder import Folder
from replication.pronouns.annotation.editor.side_effects import carry_links
from replication.pronouns.annotation.editor.source import rewritten
from replication.pronouns.annotation.editor.view import Json, View, view
from replication.pronouns.annotation.linking import Span
from replication.pronouns.annotation.resolve import Resolver, with_proposals
from replication.pronouns.corpus.lexicon import Lexicon
from replication.pronouns.corpus.links import count_unlinked
from replication.pronouns.corpus.model import Story
from replication.pronouns.corpus.story_format import format_story, parse_story

Edit = Callable[[Story, Span], edits.Edited]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = ""
    new_name: str = ""
    text: str = ""
    version: str | None = None
    edit: str = ""
    span: Span = Span(0, 0, 1)
    target: Span | None = None
    labels: edits.Labels = edits.Labels()

    def story(self) -> Story:
        return parse_story(self.text, name=self.name)

    def typed_text(self) -> str:
        """As it would be read from a file, since a person typed or pasted it."""
        return decode(self.text.encode(), self.name)


@dataclass(frozen=True, slots=True)
class Changed:
    view: View
    span: Span | None = None
    message: str | None = None


@dataclass(frozen=True, slots=True)
class FileApi:
    """The calls that touch the folder. They are all quick."""

    folder: Folder

    def stories(self, request: Request) -> Json:
        """`version` is that of the story that the request names, as it is on disk now, if it is there."""
        names = self.folder.names()
        version = self.folder.version(request.name) if request.name in names else None
        return {"names": names, "deleted": self.folder.deleted_names(), "version": version}

    def read(self, request: Request) -> Json:
        text, version = self.folder.read(request.name)
        return {"name": request.name, "text": text, "version": version}

    def save(self, request: Request) -> Json:
        request.story()  # what cannot be read back is not written
        version = self.folder.write(request.name, request.text, replacing=request.version)
        return {"name": request.name, "text": request.text, "version": version}

    def rename(self, request: Request) -> None:
        self.folder.rename(request.name, request.new_name)

    def delete(self, request: Request) -> None:
        self.folder.delete(request.name)

    def restore(self, request: Request) -> str:
        return self.folder.restore(request.name)


@dataclass(frozen=True, slots=True)
class StoryApi:
    """The calls that work on the text that the page sends."""

    lexicon: Lexicon
    resolver: Callable[[], Resolver]

    def draft(self, request: Request) -> str:
        drafted = draft_text(request.typed_text(), name=Path(request.name).stem, lexicon=self.lexicon)
        return format_story(drafted.story)

    def show(self, request: Request) -> Changed:
        return Changed(view(request.name, request.typed_text()))

    def edit(self, request: Request) -> Changed:
        story, span, message = request.story(), request.span, None
        edits.require_span(story, span)
        # These leave every token where it is, but may change what other pronouns point to.
        of_labels: dict[str, Edit] = {
            "mark": edits.mark,
            "unmark": edits.unmark,
            "label": partial(edits.label, labels=request.labels),
            "link": partial(edits.link_to, target=request.target or span),
        }
        known: dict[str, Edit] = {
            **of_labels,
            "no-antecedent": edits.no_antecedent,
            "confirm": edits.confirm,
            "confirm-sentence": edits.confirm_sentence,
            "insert-null": layout.insert_null,
            "remove-null": layout.remove_null,
            "null-left": partial(layout.move_null, step=-1),
            "null-right": partial(layout.move_null, step=1),
            "split": layout.split,
            "join": layout.join,
        }
        if request.edit not in known:
            raise ReplicationError(f"{request.edit[:60]!r} is not an edit. {suggest(request.edit, known)}")
        edited, selected = known[request.edit](story, span)
        if request.edit in of_labels:
            edited, message = carry_links(story, edited, span)
        return Changed(view(request.name, rewritten(request.text, story, edited)), selected, message)

    def resolve(self, request: Request) -> Changed:
        story, resolver = request.story(), self.resolver()
        proposed, count = with_proposals(story, resolver.resolve([story])[0])
        message = (
            f"Links proposed by experiment {resolver.experiment.no}: {count}. "
            f"Pronouns still not linked: {count_unlinked([proposed])}."
        )
        return Changed(view(request.name, rewritten(request.text, story, proposed)), message=message)
