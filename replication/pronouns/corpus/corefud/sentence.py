"""One CorefUD tree as a sentence: its tokens, its null pronouns and its mentions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from udapi.core.coref import CorefMention
from udapi.core.node import Node
from udapi.core.root import Root

from replication.names import fold
from replication.pronouns.corpus.corefud import extension, syntax
from replication.pronouns.corpus.corefud.derive import Labeller
from replication.pronouns.corpus.corefud.outcomes import Outcomes
from replication.pronouns.corpus.corefud.pronoun_types import is_other_pro_form, pronoun_type
from replication.pronouns.corpus.model import NULL, Mention, Token
from replication.pronouns.corpus.story_format import tokenize


@dataclass(frozen=True, slots=True)
class _Null:
    node: Node
    before: int
    """The number of the word that it stands before."""
    rank: int = 0
    """Orders those before one word."""


@dataclass(frozen=True, slots=True)
class _Found:
    first: Node
    last: Node
    mention: Mention
    """Its span is not yet set."""


def convert_tree(
    root: Root, ids: Mapping[str, str | None], labeller: Labeller, *, ours: bool
) -> tuple[list[Token], list[Mention]]:
    """`ids` gives the story's id for each eid. A tree of `ours` is whole, so nothing is moved or added."""
    outcomes = labeller.outcomes
    nodes = root.descendants_and_empty
    given = list(dict.fromkeys(mention for node in nodes for mention in node.coref_mentions))
    found = [_restored(mention, ids, outcomes) for mention in given if ours and mention.other["labels"]]
    foreign = [mention for mention in given if not (ours and mention.other["labels"])]
    nulls = []
    for node in root.empty_nodes:
        if any(known.first is known.last is node for known in found):
            nulls.append(_Null(node, int(float(node.ord)) + 1))
        elif derived := _null(node, [mention for mention in foreign if mention.head is node], ids, labeller):
            nulls.append(derived[0])
            found.append(derived[1])
    found += _written([mention for mention in foreign if not mention.head.is_empty()], ids, labeller)
    if not ours:
        found += list(_unannotated(root, given, found, labeller))
    tokens, spans = _lay_out(root, nulls, outcomes)
    return tokens, _nested(found, tokens, spans, outcomes)


def _restored(given: CorefMention, ids: Mapping[str, str | None], outcomes: Outcomes) -> _Found:
    outcomes.add("Read", "mentions with the labels that `corpus convert` wrote")
    mention = extension.decode_labels(given.other["labels"], ids[given.entity.eid], 0, 0)
    # `Tilki` and `tilki` are one id, and each mention keeps its own spelling.
    spelt = extension.decode(given.other["id"])
    if mention.entity and fold(spelt) == fold(mention.entity):
        mention = replace(mention, entity=spelt)
    return _Found(given.words[0], given.words[-1], mention)


def _null(
    node: Node, given: list[CorefMention], ids: Mapping[str, str | None], labeller: Labeller
) -> tuple[_Null, _Found] | None:
    outcomes = labeller.outcomes
    if node.upos not in ("PRON", "DET", "X", "_", None) or node.misc["CopyOf"]:
        outcomes.add("Skipped", "empty nodes that stand for a dropped verb or noun, not a pronoun")
        return None
    attached = syntax.attachment(node, given[0].other["mentionType"] if given else "")
    if labeller.turkish and syntax.is_doubled(attached):
        outcomes.add("Skipped", "empty nodes that double an overt subject or possessor")
        return None
    if given:
        outcomes.add("Read", "null pronouns")
        outcomes.add("Skipped", "further mentions of one empty node", len(given) - 1)
    else:
        outcomes.add("Added", "empty nodes in no chain, as null pronouns without an antecedent")
    before = syntax.word_after(node, attached)
    moved = before != int(float(node.ord)) + 1
    if moved:
        outcomes.add("Changed", "null pronouns moved to where the overt one would stand")
    mention = replace(labeller.null(node, attached), entity=ids[given[0].entity.eid] if given else None)
    # Of several that move before one word, the later host has the wider phrase, so its pronoun comes first.
    rank = -2 * attached.host.ord - (attached.function == "subject") if moved and attached.host else 0
    return _Null(node, before, rank), _Found(node, node, mention)


def _written(
    given: list[CorefMention], ids: Mapping[str, str | None], labeller: Labeller
) -> Iterator[_Found]:
    outcomes = labeller.outcomes
    for original in given:
        head, words = original.head, syntax.core_words(original.words, original.head)
        # A Turkish clause with a case ending is a nominal: *geldiğini*.
        is_inflected = (words[-1] if labeller.turkish else head).feats["Case"]
        if head.upos in ("VERB", "AUX") and not is_inflected:
            outcomes.add("Skipped", "mentions that are clauses, not nominals")
        elif is_other_pro_form(head) and not pronoun_type(head, turkish=labeller.turkish):
            outcomes.add("Skipped", "relative pronouns and pronominal adverbs")
        else:
            mention = labeller.written(words, head, original.entity.etype)
            outcomes.add("Read", "overt pronouns" if mention.is_pronoun else "nominals")
            if len(words) < sum(not word.is_empty() for word in original.words):
                outcomes.add("Changed", "mentions cut at a gap, or to end on their last nominal")
            yield _Found(words[0], words[-1], replace(mention, entity=ids[original.entity.eid]))


def _unannotated(
    root: Root, given: list[CorefMention], found: list[_Found], labeller: Labeller
) -> Iterator[_Found]:
    """Many corpora leave out what is mentioned once, but every nominal is a candidate."""
    taken = {mention.head for mention in given} | {known.last for known in found}
    for word in root.descendants:
        if word in taken:
            continue
        if pronoun_type(word, turkish=labeller.turkish):
            labeller.outcomes.add("Added", "pronouns in no chain, without an antecedent")
        elif syntax.is_nominal_of_its_own(word, turkish=labeller.turkish) and not is_other_pro_form(word):
            labeller.outcomes.add("Added", "nouns in no chain")
        else:
            continue
        words = syntax.with_rest_of_name(word)
        yield _Found(word, words[-1], labeller.written(words, word, None))


def _lay_out(root: Root, nulls: list[_Null], outcomes: Outcomes) -> tuple[list[Token], dict[Node, range]]:
    """The tokens, and those that each node takes. Words that are written as one share their tokens."""
    tokens: list[Token] = []
    spans: dict[Node, range] = {}
    waiting = sorted(nulls, key=lambda null: (null.before, null.rank))

    def add_nulls(up_to: int) -> None:
        while waiting and waiting[0].before <= up_to:
            node = waiting.pop(0).node
            spans[node] = range(len(tokens), len(tokens) + 1)
            tokens.append(Token(NULL, node.misc[extension.NO_SPACE_AFTER_NULL] != "No", is_null=True))

    for written in root.token_descendants:
        words = getattr(written, "words", [written])
        add_nulls(words[0].ord)
        form = written.form
        if form == "_" and words[0].upos != "PUNCT":
            outcomes.add("Missing", "word forms, written as w1, w2, …")
            form = f"w{words[0].ord}"
        start = len(tokens)
        tokens += tokenize(form if written.misc["SpaceAfter"] == "No" else f"{form} ")
        spans |= dict.fromkeys(words, range(start, len(tokens)))
    add_nulls(len(root.descendants) + len(nulls) + 1)
    return tokens, spans


def _nested(
    found: list[_Found], tokens: list[Token], spans: Mapping[Node, range], outcomes: Outcomes
) -> list[Mention]:
    kept: list[Mention] = []
    for known in found:
        start, stop = spans[known.first].start, spans[known.last].stop
        mention = replace(known.mention, start=start, stop=stop)
        if not any(token.is_word for token in tokens[start:stop]):
            outcomes.add("Skipped", "mentions without a word, after reading their labels")
        elif any(mention.crosses(other) or (start, stop) == (other.start, other.stop) for other in kept):
            outcomes.add("Skipped", "mentions that cross or repeat another, after reading their labels")
        else:
            kept.append(mention)
    return kept
