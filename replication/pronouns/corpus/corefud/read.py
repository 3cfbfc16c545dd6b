"""A CorefUD file as stories, one for each document."""

import logging
import re
from dataclasses import replace
from pathlib import Path

from udapi.core.coref import CorefEntity

from replication.errors import ReplicationError
from replication.names import fold
from replication.pronouns.corpus.corefud import extension
from replication.pronouns.corpus.corefud.derive import Labeller
from replication.pronouns.corpus.corefud.documents import Tree, blamed_on, read_documents
from replication.pronouns.corpus.corefud.heads import find_missing_heads
from replication.pronouns.corpus.corefud.language import is_turkish
from replication.pronouns.corpus.corefud.outcomes import Outcomes
from replication.pronouns.corpus.corefud.sentence import convert_tree
from replication.pronouns.corpus.labels import NAME
from replication.pronouns.corpus.links import link
from replication.pronouns.corpus.model import NOT_TURKISH, WINDOW, Sentence, Story
from replication.pronouns.corpus.story_format import (
    MAX_SENTENCES,
    format_sentence,
    from_format_1,
    parse_sentence,
)

_log = logging.getLogger(__name__)

_NOT_AS_TURKISH = "documents in another language than Turkish, by their tags alone"


def read_corefud(text: str, path: Path, outcomes: Outcomes) -> list[Story]:
    """What is derived, missing or skipped is counted in `outcomes`."""
    labeller = Labeller(outcomes, is_turkish(text, path))
    stories = []
    for number, trees in enumerate(read_documents(text, path), start=1):
        document = trees[0].root.document
        with blamed_on(path, trees[0].line):
            record = extension.read_record(trees[0].root.comment.split("\n"))
            if len(trees) > MAX_SENTENCES:
                raise ReplicationError(
                    f"a document may have {MAX_SENTENCES:,} sentences. Add '# newdoc' lines."
                )
            find_missing_heads(document, outcomes)
        if not (document.coref_entities or record):
            outcomes.add("Skipped", "documents without coreference")
            continue
        ids = _ids(document.coref_entities, ours=bool(record))
        sentences = tuple(_sentences(trees, ids, path, labeller, ours=bool(record)))
        if record:
            outcomes.add("Read", "documents")
            story = Story(record.name, sentences, record.header, _lines(record.closing_comments), path)
            stories.append(story.map_mentions(from_format_1) if record.format == 1 else story)
        else:
            outcomes.add("Read", "documents, as Turkish" if labeller.turkish else _NOT_AS_TURKISH)
            header = _header(trees[0].root.newdoc, path, turkish=labeller.turkish)
            stories.append(_unlink(Story(f"{path.stem}-{number:04}", sentences, header, path=path), outcomes))
    if not stories:
        raise ReplicationError(
            f"{path}: has no coreference (no Entity= in its MISC column), so no pronoun has an antecedent. "
            "Use a CorefUD file, such as Turkish-ITCC, not a plain treebank."
        )
    if not labeller.turkish and any(story.is_foreign for story in stories):
        _log.warning(
            "%s does not look Turkish, so it is read without the Turkish lexicon and rules. "
            "If it is Turkish, start its name with tr_.",
            path,
        )
    return stories


def _header(title: str | bool | None, path: Path, *, turkish: bool) -> dict[str, str]:
    """udapi gives True as the title of a bare `# newdoc`."""
    header = {"title": title} if isinstance(title, str) else {}
    header["origin"] = f"converted from the CorefUD file {path.name}"
    if not turkish:
        header["language"] = NOT_TURKISH
    return header


def _lines(comments: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(line for comment in comments for line in comment.splitlines() or [""])


def _ids(entities: list[CorefEntity], *, ours: bool) -> dict[str, str | None]:
    """The story's id for each eid. The eids decide what corefers, even where another tool changed them."""
    ids: dict[str, str | None] = {}
    taken = set()
    for entity in entities:
        first = entity.mentions[0]
        name = extension.decode(first.other["id"]) if ours else ""
        if ours and not name and len(entity.mentions) == 1:
            ids[entity.eid] = None
            continue
        name = name if NAME.fullmatch(name) else re.sub(r"\W", "_", entity.eid)
        while fold(name) in taken:
            name += "_"
        taken.add(fold(name))
        ids[entity.eid] = name
    return ids


def _sentences(
    trees: list[Tree], ids: dict[str, str | None], path: Path, labeller: Labeller, *, ours: bool
) -> list[Sentence]:
    sentences: list[Sentence] = []
    for tree in trees:
        with blamed_on(path, tree.line):
            tokens, mentions = convert_tree(tree.root, ids, labeller, ours=ours)
            # Through the story syntax, so that the file and the stories made from it give the same pairs.
            read = parse_sentence(format_sentence(Sentence(tuple(tokens), tuple(mentions))))
        key = extension.COMMENT_KEY.rstrip()
        comments = [
            line[len(key) :].strip() for line in tree.root.comment.split("\n") if line.startswith(key)
        ]
        sentences.append(Sentence(*read, tree.line, bool(tree.root.newpar and sentences), tuple(comments)))
    return sentences


def _unlink(story: Story, outcomes: Outcomes) -> Story:
    """A chain may start with a pronoun, or hold nothing else. In a story that would be a mistyped id."""
    links = link(story).links
    loose = {id(found.pronoun.mention) for found in links if found.status in ("forward", "dangling")}
    far = sum(found.status == "out of window" for found in links)
    outcomes.add(
        "Missing", "antecedents of third-person pronouns with no earlier nominal in their chain", len(loose)
    )
    outcomes.add(
        "Missing", f"antecedents within {WINDOW} sentences, where the chain has one further back", far
    )
    return story.map_mentions(lambda mention: replace(mention, no_antecedent=id(mention) in loose))
