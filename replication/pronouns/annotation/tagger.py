"""Chooses one parse for each word of a sentence, from its own score and its neighbours in that sentence."""

from collections.abc import Sequence
from functools import cache, partial

from replication.pronouns.annotation.ranking import candidates
from replication.pronouns.annotation.words import Word
from replication.pronouns.corpus.lexicon import Lexicon
from replication.pronouns.corpus.model import Token

_REACH = 12
"""How many words away a possessor or a verb is looked for."""
_EDGE = Word(".", ".")
_OPENERS = frozenset("\"“‘'«(:-–—.!?…")


class Tagger:
    def __init__(self, lexicon: Lexicon) -> None:
        self._candidates = cache(partial(candidates, lexicon=lexicon))

    def tag(self, tokens: Sequence[Token]) -> list[Word]:
        options = [
            self._candidates(token.form, capital_is_free=index == 0 or tokens[index - 1].form[0] in _OPENERS)
            for index, token in enumerate(tokens)
        ]
        words = [max(scored, key=lambda option: option[1])[0] for scored in options]
        ambiguous = [index for index, scored in enumerate(options) if len(scored) > 1]
        # Heads come last in Turkish, so they are settled first; the second sweep sees settled possessors.
        for index in [*reversed(ambiguous), *ambiguous]:
            before = [*words[max(index - _REACH, 0) : index][::-1], _EDGE]
            after = [*words[index + 1 : index + 1 + _REACH], _EDGE]
            best = max(options[index], key=lambda option: option[1] + _fit(option[0], before, after))
            words[index] = best[0]
        return words


def _fit(word: Word, before: list[Word], after: list[Word]) -> float:
    """How well the word's parse suits its neighbours. `before` and `after` both start with the nearest."""
    following = after[0]
    ends_clause = following.pos in ("Punc", "Ques") or following.plain in ("diye", "ki", "ama", "ve")
    if word.lemma == "varmak" and not any(other.case == "dative" for other in before):
        return -3  # *vardı* is "there was", unless there is a place to arrive at
    if word.is_finite and word.plain not in ("var", "yok"):
        if following.form in ".!?..." or (following.form in '"”»' and not word.is_noun):
            return 2.5 if word.is_verbal or not word.has("Pres") else 1
        return 1 if ends_clause or following.lemma in ("demek", word.lemma) else -1.5
    if word.nominal:
        return _nominal_fit(word, before, after)
    if word.pos in ("Adj", "Det", "Num"):
        is_demonstrative = word.plain in ("o", "bu", "şu")
        if is_demonstrative:
            return 4.5 if word.pos == "Det" and _is_determiner(after) else 0
        return 0.5 if following.is_noun or following.is_modifier else -0.6
    if word.pos == "Postp":
        return 1.5 if before[0].nominal else -1
    return 0


def _is_determiner(after: list[Word]) -> bool:
    """*O gün* and *bu küçük ev*, but not *o çok zengin* or *o bir aslan*."""
    head = next(word for word in after if word.pos not in ("Adj", "Num"))
    is_common_noun = head.pos == "Noun" and head.is_noun and not (head.is_name or head.pronoun_type)
    return is_common_noun or after[0].plain == "kadar"


def _nominal_fit(word: Word, before: list[Word], after: list[Word]) -> float:
    score = 0.0
    owner = _waiting_genitive(before)
    if word.possessor and word.pos == "Noun":
        owned_by = owner and owner.agreement
        if owned_by and word.possessor in (owned_by, (owned_by[0], "singular")):
            score += 2 if word.possessor[0] == 3 else 4
        elif word.possessor[0] == 3 and _may_start_compound(before[0]) and not word.is_verbal:
            score += 0.3 if before[0].is_animate else 1.5
        elif before[0].plain == "kendi":
            score += 1
        if word.is_verbal and word.agreement == (3, "plural"):
            score -= 1  # *geldiklerini* is "that they came"
    if word.case == "accusative" and word.pos != "Pron":
        score += _accusative_fit(before, after)
    elif word.case == "genitive":
        score += 0.5 if any(other.possessor for other in after) else -0.5
    return score


def _may_start_compound(word: Word) -> bool:
    return word.is_bare_noun and word.known_type != "time"


def _waiting_genitive(before: list[Word]) -> Word | None:
    for word in before:
        if word.case == "genitive":
            return word
        if word.is_finite or word.possessor or word.pos == "Postp" or word.form == ",":
            break
    return None


def _accusative_fit(before: list[Word], after: list[Word]) -> float:
    """*Evi* is an object only if a verb is there to take one, and has no other."""
    if after[0].plain in ("gibi", "için", "kadar", "ile", "olarak", "olan"):
        return -3
    if after[0].is_name and after[0].case == "nominative" and before[0].is_bare_noun:
        return -1  # a title: *okul müdürü Ayşe*
    for nearer, word in zip([_EDGE, *after], after, strict=False):
        if word.is_verbal or word.is_finite:
            return 1.4 if word.takes_object else -1.5
        if word.case == "accusative" and nearer.plain not in (",", "ve") and word.pos == "Pron":
            return -1
    return 1 if any(word.is_finite and word.takes_object for word in before[:2]) else -1.5
