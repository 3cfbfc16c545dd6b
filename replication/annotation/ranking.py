"""How likely each parse of a word is before its neighbours are seen. The weights are set, not learnt."""

from replication.annotation.words import FUNCTION_WORDS, Word
from replication.corpus.lexicon import Lexicon
from replication.corpus.model import SemanticType
from replication.corpus.morphology import Parse, analyse, guess, is_frequent
from replication.corpus.turkish import plain

_TAG_WEIGHTS = {
    "P2sg": -2.0, "P1sg": -0.7, "P2pl": -0.7, "P3pl": -0.6, "Equ": -1.0, "Imp": -2.0, "Opt": -2.0,
    "Pres": -1.5, "Cop": 2.5, "Desr": -0.3,
}  # fmt: skip
_USUAL_DERIVATIONS = {
    "Zero": -0.8,
    "Pass": -0.5,
    "Caus": -0.7,
    "PastPart": -0.3,
    "PresPart": -0.3,
    "Rel": -0.3,
}
_OTHER_DERIVATION = -1.2


def candidates(form: str, *, capital_is_free: bool, lexicon: Lexicon) -> list[tuple[Word, float]]:
    """Each reading of a token, with its score. A capital is free at the start of a sentence or a quotation."""
    letters = plain(form)
    has_apostrophe = "'" in letters
    if not (form[0].isalpha() or (form[0].isdigit() and has_apostrophe)):
        return [(Word(form, letters), 0)]
    is_marked = has_apostrophe or (form[0].isupper() and not form.isupper() and not capital_is_free)
    parses = analyse(form)
    if not parses or (is_marked and not has_apostrophe and not any(each.nominal_group for each in parses)):
        parses += guess(form)
    words = [Word(form, letters, each, each.nominal_group, _known_type(each, lexicon)) for each in parses]
    scored = [(word, _score(word, each, is_marked)) for word, each in zip(words, parses, strict=True)]
    return scored or [(Word(form, letters), 0)]


def _known_type(parse: Parse, lexicon: Lexicon) -> SemanticType | None:
    return lexicon.semantic_type(parse.lemma) if parse.groups[0].pos in ("Noun", "Adj", "Pron") else None


def _score(word: Word, parse: Parse, is_marked: bool) -> float:
    score = 0.15 * parse.stem_letters
    for group in parse.groups:
        score += sum(_TAG_WEIGHTS.get(tag, 0) for tag in group.tags)
        if group.derivation:
            score += _USUAL_DERIVATIONS.get(group.derivation, _OTHER_DERIVATION)
    if parse.kind == "Unk" and "'" not in word.plain:
        return score + _guess_score(word, parse)
    score += 1.5 * is_frequent(parse.lemma) + 1.0 * (word.known_type is not None and word.is_noun)
    if parse.is_name:
        score += (4 if "'" in word.plain else 1.5 if parse.is_bare else -1) if is_marked else -2.5
        score -= 1.0 * (word.possessor is not None)
    if parse.groups[0].pos == "Pron" or parse.pronoun_type:
        score += 3 if parse.pronoun_type else 1
    if parse.is_bare and FUNCTION_WORDS.get(word.plain) == parse.pos:
        score += 6
    return score - 2 * (parse.pos in ("Interj", "Dup"))


def _guess_score(word: Word, parse: Parse) -> float:
    """Turkish spelling sets a name's suffixes off with an apostrophe, so a name without one is whole."""
    if word.form[0].isupper():
        return 2 if parse.is_bare else 0
    return -0.4 * parse.stem_letters - 1.0 * (word.case == "dative") - 3 * (parse.stem_letters < 4)
