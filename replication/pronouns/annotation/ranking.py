"""How likely each parse of a word is before its neighbours are seen. The weights are set, not learnt."""

import re

from replication.pronouns.annotation.words import FUNCTION_WORDS, Word
from replication.pronouns.corpus.lexicon import Lexicon
from replication.pronouns.corpus.morphology import Parse, analyse, guess, is_frequent
from replication.pronouns.corpus.turkish import plain, word_set

_TAG_WEIGHTS = {
    "P2sg": -2.0, "P1sg": -1.5, "P1pl": -0.3, "P2pl": -0.7, "P3pl": -0.6, "Equ": -1.5, "Imp": -1.5,
    "Opt": -2.0, "Pres": -1.5, "Cop": 2.5, "Desr": -0.3,
}  # fmt: skip
_DERIVATION_WEIGHTS = {
    "Zero": -0.8, "Pass": -0.5, "Caus": -0.7, "PastPart": -0.3, "PresPart": -0.3, "Rel": -0.3, "Inf2": -0.8,
    "AfterDoingSo": 1.2, "ByDoingSo": 1.2, "When": 0.7, "WithoutHavingDoneSo": 0.7,
}  # fmt: skip
_OTHER_DERIVATION = -1.5
_CATEGORY_WEIGHTS = {"Interj": -2.0, "Dup": -2.0, "Adv": -0.7}
_RELATIVES = word_set(
    "abi abla ağabey amca anne arkadaş baba dayı dede eş kardeş karı koca kuzen oğul sahip teyze"
)


def candidates(form: str, *, capital_is_free: bool, lexicon: Lexicon) -> list[tuple[Word, float]]:
    """Each parse of a token, with its score. A capital is free where a sentence or a quotation starts."""
    letters = plain(form)
    has_apostrophe = "'" in letters
    if not (form[0].isalpha() or (form[0].isdigit() and has_apostrophe)):
        return [(Word(form, letters), 0)]
    is_marked = has_apostrophe or (form[0].isupper() and not form.isupper() and not capital_is_free)
    parses = analyse(form)
    if not parses:
        parses = guess(form)
    elif (is_marked or (form.istitle() and is_frequent(form))) and not has_apostrophe:
        parses += tuple(parse for parse in guess(form) if parse.is_bare and not _has_noun(parses))
    words = [_word(form, parse, lexicon) for parse in parses]
    scored = [(word, _score(word, parse, is_marked)) for word, parse in zip(words, parses, strict=True)]
    return scored or [(Word(form, letters), 0)]


def _has_noun(parses: tuple[Parse, ...]) -> bool:
    return any(parse.nominal_group or FUNCTION_WORDS.get(parse.lemma) for parse in parses)


def _word(form: str, parse: Parse, lexicon: Lexicon) -> Word:
    nominal = parse.nominal_group
    derived = None
    if nominal and nominal.letters != parse.groups[0].letters and "'" not in plain(form):
        spelt = re.sub("ğ$", "k", nominal.letters)
        # *Kazmasını* is a pickaxe, but *kazmaya* is "to dig".
        is_thing = lexicon.semantic_type(spelt) in ("physical", "human") and nominal.case != "dative"
        if is_thing or not parse.has_verb or nominal.derivation in ("Agt", "Ness"):
            derived = spelt
    is_typed = derived or not parse.has_verb
    known_type = lexicon.semantic_type(derived or parse.lemma) if is_typed else None
    return Word(form, plain(form), parse, nominal, derived, known_type)


def _score(word: Word, parse: Parse, is_marked: bool) -> float:
    score = 0.15 * len(parse.groups[0].letters)
    for group in parse.groups:
        score += sum(_TAG_WEIGHTS.get(tag, 0) for tag in group.tags)
        if group.derivation:
            score += _DERIVATION_WEIGHTS.get(group.derivation, _OTHER_DERIVATION)
    if parse.kind == "Unk" and "'" not in word.plain:
        return score + _guess_score(word, parse)
    if parse.is_name:
        score += _name_score(word, parse, is_marked)
    elif is_marked and word.is_noun and word.case == "nominative":
        score += 1.5  # in *Genel Müdürü*, a case ending would follow an apostrophe
    if parse.groups[0].pos == "Pron" or parse.pronoun_type:
        score += 3 if parse.pronoun_type else 1
    if parse.is_bare and FUNCTION_WORDS.get(word.plain) == parse.pos:
        score += 7
    if parse.is_bare and word.case == "dative":
        score -= 1  # zeyrek's *içeri* and *aşağı*; by the guideline, no suffix means nominative
    return score + _familiarity(word, parse) + _CATEGORY_WEIGHTS.get(parse.pos, 0)


def _familiarity(word: Word, parse: Parse) -> float:
    if word.is_verbal:
        # *Belgeler* and *işler* are plural nouns more often than verbs.
        looks_plural = word.plain == parse.groups[0].letters + "r" and word.plain.endswith(("lar", "ler"))
        return (1.2 if is_frequent(parse.lemma) else -0.7) - (1.5 if looks_plural else 0)
    score = 1.2 * is_frequent(word.lemma)
    if word.is_finite:  # *içmiş* is "drank" far more often than "was an inside"
        return score - 2 + (word.has("Cop") and word.is_noun)
    if word.known_type and word.is_noun and (len(parse.groups) == 1 or word.derived_noun):
        score += 1.5 if parse.is_bare or word.derived_noun else 0.7
    return score + 1.0 * (parse.lemma in _RELATIVES and word.possessor is not None)


def _name_score(word: Word, parse: Parse, is_marked: bool) -> float:
    if "'" in word.plain:
        return 4 - 1.0 * (word.possessor is not None)
    if not parse.is_bare:
        return -2.5
    return 3 if is_marked or is_frequent(parse.lemma) else -2


def _guess_score(word: Word, parse: Parse) -> float:
    """Turkish spelling sets a name's suffixes off with an apostrophe, so a name without one is whole."""
    if word.form[0].isupper():
        return 3 if parse.is_bare else 0
    stem = len(parse.groups[0].letters)
    return -0.4 * stem - 1.0 * (word.case == "dative") - 3 * (stem < 4)
