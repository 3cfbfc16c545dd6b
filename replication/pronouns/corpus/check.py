"""What is wrong with a story's links and labels."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from replication.names import fold
from replication.pronouns.corpus.lexicon import load_lexicon
from replication.pronouns.corpus.links import PronounLink, link
from replication.pronouns.corpus.model import Case, Mention, Number, Sentence, Story
from replication.pronouns.corpus.morphology import Group, Parse, analyse, guess
from replication.pronouns.corpus.turkish import plain, word_set

Kind = Literal[
    "unlinked", "dangling", "forward", "out of window", "number", "marked twice", "morphology", "unlabelled",
    "proposed",
]  # fmt: skip

SET_ADVERBS = word_set(
    """acaba afiyetle ardından aslında başta böylelikle çoktan doğrusu elbette eyvah gerçekten hayrola
    hayırdır imdat kesinlikle meğer merhaba mis neden nedense neredeyse neyse özellikle sahiden sakın sonunda
    üstelik vallahi yeniden yoksa zamanla zorla"""
)
"""Nouns by their form, but not by their use."""

COORDINATORS = ("ve", "ile", ",")
MORPHOLOGY_CURE = 'Correct the label, or add waive-morphology="reason".'


@dataclass(frozen=True, slots=True)
class Problem:
    kind: Kind
    file: str
    """The story's path, or its name if it was not read from a file."""
    line: int
    sentence_index: int
    """Counted from 0. The problem lies in `tokens[start:stop]` of that sentence."""
    start: int
    stop: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.kind}: {self.message}"


_Finding = tuple[Kind, int, int, str]


def check_story(story: Story) -> list[Problem]:
    """Every problem that is not waived, in the order of the text. Word forms are checked in Turkish only."""
    findings = [(own.pronoun.sentence_index, found) for own in link(story).links for found in _of_link(own)]
    for index, sentence in enumerate(story.sentences):
        findings += [(index, found) for found in _proposals(sentence)]
        findings += [(index, found) for found in _marked_twice(sentence, turkish=not story.is_foreign)]
        if not story.is_foreign:
            findings += [(index, found) for found in (*_mislabelled(sentence), *_unlabelled(sentence))]
    problems = (
        Problem(kind, str(story.path or story.name), story.sentences[index].line, index, start, stop, message)
        for index, (kind, start, stop, message) in findings
    )
    return sorted(problems, key=lambda problem: (problem.sentence_index, problem.start, problem.stop))


def _of_link(own: PronounLink) -> Iterator[_Finding]:
    pronoun = own.pronoun.mention
    if own.problem and own.status in ("unlinked", "dangling", "forward", "out of window"):
        yield own.status, pronoun.start, pronoun.stop, own.problem
    # First and second persons give no pairs, and a polite *siz* is one listener.
    if own.antecedent is None or pronoun.person != 3 or pronoun.number_waiver:
        return
    if {pronoun.number, own.antecedent.mention.number} == {"singular", "plural"}:
        message = (
            f"{own.pronoun.text!r} is {pronoun.number}, but its antecedent {own.antecedent.text!r} (line "
            f"{own.antecedent.sentence.line}) is {own.antecedent.mention.number}. Correct the number or "
            'the link, or add waive-number="reason" to the pronoun.'
        )
        yield "number", pronoun.start, pronoun.stop, message


def _proposals(sentence: Sentence) -> Iterator[_Finding]:
    for mention in sentence.mentions:
        if mention.proposed:
            text = sentence.text(mention.start, mention.stop)
            message = f"the labels of {text!r} are only proposed. Confirm them by removing 'proposed'."
            yield "proposed", mention.start, mention.stop, message


def _marked_twice(sentence: Sentence, *, turkish: bool) -> Iterator[_Finding]:
    """As in *[[Nasreddin] Hoca]* and *[kara [tilki]]*. Each of the two would be counted, and give pairs."""
    written = [mention for mention in sentence.mentions if not sentence.tokens[mention.stop - 1].is_null]
    for outer in written:
        inside = [inner for inner in written if outer.holds(inner)]
        may_be_group = outer.number != "singular" and any(inner.stop < outer.stop for inner in inside)
        for inner in inside:
            same_entity = inner.entity and outer.entity and fold(inner.entity) == fold(outer.entity)
            # A Turkish phrase ends on its noun. *[The king of [France]]* is two things.
            same_noun = turkish and (inner.stop, inner.number) == (outer.stop, outer.number)
            if inner.is_pronoun == outer.is_pronoun and (same_entity or (same_noun and not may_be_group)):
                message = (
                    f"{sentence.text(inner.start, inner.stop)!r} is marked again as "
                    f"{sentence.text(outer.start, outer.stop)!r}, so it counts twice. Keep one mention."
                )
                yield "marked twice", outer.start, outer.stop, message
                break


def _mislabelled(sentence: Sentence) -> Iterator[_Finding]:
    for mention in sentence.mentions:
        if not mention.morphology_waiver and (fault := _impossible_labels(sentence, mention)):
            message = f"{fault} {MORPHOLOGY_CURE}"
            yield "morphology", mention.start, mention.stop, message


def _impossible_labels(sentence: Sentence, mention: Mention) -> str | None:
    *earlier, last = (token for token in sentence.tokens[mention.start : mention.stop] if token.is_word)
    if last.is_null:
        return None
    possible = _possible_labels(last.form, is_pronoun=mention.is_pronoun)
    if earlier and _is_coordination(sentence, mention):
        possible |= {(case, "plural") for case, _ in possible}
    if any(mention.case in (case, None) and mention.number in (number, None) for case, number in possible):
        return None
    labelled = " ".join(filter(None, (mention.case, mention.number)))
    found = " or ".join(f"{case} {number}" for case, number in sorted(possible))
    if not any(parse.nominal_group for parse in _parses(last.form)):
        found = "no noun or pronoun"
    return f"{last.form!r} is labelled {labelled}, but zeyrek finds {found}."


def _is_coordination(sentence: Sentence, mention: Mention) -> bool:
    """*Tilki ile karga* and *tilkiyle karga* are plural, though their last word is not."""
    words = [plain(token.form) for token in sentence.tokens[mention.start : mention.stop - 1]]
    return any(word in COORDINATORS or word.endswith(("la", "le")) for word in words)


def _parses(word: str) -> list[Parse]:
    parses = list(analyse(word))
    if not parses or (word[0].isupper() and not any(parse.nominal_group for parse in parses)):
        parses += guess(word)
    return parses


def _possible_labels(word: str, *, is_pronoun: bool) -> set[tuple[Case, Number]]:
    """The cases and numbers that a word can have as a nominal."""
    parses = _parses(word)
    # Far-fetched parses would let a wrong label pass: *onu* as "its ten", *kargalar* as "they are a crow".
    parses = [parse for parse in parses if is_pronoun and parse.pronoun_type] or parses
    if any(parse.groups[-1].is_nominal for parse in parses):
        parses = [parse for parse in parses if parse.groups[-1].tags != ("Pres", "A3pl")]
    found: set[tuple[Case, Number]] = set()
    for parse in parses:
        if group := parse.nominal_group:
            found |= {(group.case or "nominative", number) for number in _numbers(parse, group)}
        elif parse.main_group.pos != "Verb" and (parse.is_bare or parse.main_group.pos != "Adv"):
            found.add(("nominative", "singular"))  # an adjective or a numeral used as a noun
    return found


def _numbers(parse: Parse, group: Group) -> tuple[Number, ...]:
    # The form does not tell the number of *kendi evleri*, *birbirine*, *herkes* or *biri*.
    open_ended = parse.kind == "Quant" or (
        parse.kind == "Reflex" and group.case == "nominative" and parse.is_bare
    )
    return ("singular", "plural") if open_ended or not group.agreement else (group.agreement[1],)


def _unlabelled(sentence: Sentence) -> Iterator[_Finding]:
    covered = {index for mention in sentence.mentions for index in range(mention.start, mention.stop)}
    words = [plain(token.form) for token in sentence.tokens]
    for index, token in enumerate(sentence.tokens):
        if index in covered or not token.form[0].isalpha() or words[index] in SET_ADVERBS:
            continue
        doubled = words[index] in words[max(index - 1, 0) : index] + words[index + 1 : index + 2]
        if not doubled and (what := _must_be(analyse(token.form))):
            message = (
                f"the {what} {token.form!r} has no labels. Write [{token.form} | entity case role type]."
            )
            yield "unlabelled", index, index + 1, message


def _must_be(parses: tuple[Parse, ...]) -> str | None:
    """This problem has no waiver, so a word that has any other real parse is let pass."""
    if any(parse.pronoun_type and not parse.is_bare and len(parse.groups) == 1 for parse in parses):
        return "pronoun"
    common = [parse for parse in parses if not parse.is_name] or parses
    nouns = [parse for parse in common if not parse.has_verb and parse.groups[-1].is_nominal]
    # *Güzelce* has the equative, which is no case of ours, and *incecik* is an adjective.
    if not nouns or any(
        noun.main_group.case is None or noun.main_group.derivation == "Dim" for noun in nouns
    ):
        return None
    if all(map(_may_say_what_for, nouns)):
        return None
    if any(parse not in nouns and not _is_still_a_noun(parse) for parse in common):
        return None
    return "pronoun" if all(parse.pos == "Pron" for parse in nouns) else "noun"


def _may_say_what_for(parse: Parse) -> bool:
    """A noun with a bare *-lik* is an adjective too (*bayramlık kürk*), which zeyrek does not know."""
    last = parse.groups[-1]
    is_bare_ness = last.derivation == "Ness" and last.tags == ("A3sg", "Pnon", "Nom")
    return is_bare_ness and parse.groups[0].pos != "Adj"


def _is_still_a_noun(parse: Parse) -> bool:
    """Parses that zeyrek allows and nobody means: *evler*, "they are a house"; *aslan*, "get an ace"."""
    last = parse.groups[-1]
    if parse.has_verb:
        return last.derivation == "Acquire" and "Imp" in last.tags and len(parse.groups[0].letters) < 3
    if last.pos == "Verb":
        return parse.nominal_group is not None or _is_creature(parse)
    return parse.is_bare and last.pos == "Adj" and _is_creature(parse)


def _is_creature(parse: Parse) -> bool:
    """zeyrek also lists *tilki* and *çocuk* as adjectives."""
    is_animal = load_lexicon().semantic_type(parse.lemma) == "animal"
    return parse.lemma in ("adam", "çocuk", "insan") or (
        is_animal and parse.lemma not in ("sürüngen", "yavru")
    )
