"""Stories, sentences and mentions. Every label's values are in the order of the thesis's Table 6.2."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, get_args

Case = Literal["locative", "accusative", "nominative", "dative", "genitive", "ablative", "instrumental"]
Role = Literal["object", "subject"]
PronounType = Literal["personal", "locative", "reflexive", "reciprocal"]
SemanticType = Literal["abstract", "animal", "human", "physical", "place", "time"]
Number = Literal["singular", "plural"]

CASES: tuple[Case, ...] = get_args(Case)
ROLES: tuple[Role, ...] = get_args(Role)
PRONOUN_TYPES: tuple[PronounType, ...] = get_args(PronounType)
SEMANTIC_TYPES: tuple[SemanticType, ...] = get_args(SemanticType)

NULL = "Ø"
WINDOW = 10
"""How many sentences before its own a pronoun may look back."""
NOT_TURKISH = "not Turkish"
"""The `language` in the header of a story that was converted from a file in another language."""


@dataclass(frozen=True, slots=True)
class Token:
    form: str
    space_after: bool = True
    is_null: bool = False

    @property
    def gap(self) -> str:
        """What is written between this token and the next."""
        return " " if self.space_after else ""

    @property
    def is_word(self) -> bool:
        """Written words and null pronouns count towards distance; punctuation does not."""
        return self.is_null or any(map(str.isalnum, self.form))


@dataclass(frozen=True, slots=True)
class Mention:
    """A nominal or a pronoun over `tokens[start:stop]` of its sentence. A label of None is unknown."""

    start: int
    stop: int
    entity: str | None
    """None for something that is mentioned only once."""
    case: Case | None = None
    role: Role | None = None
    semantic_type: SemanticType | None = None
    pronoun_type: PronounType | None = None
    """Set for every pronoun, and for nothing else."""
    person: int = 3
    number: Number | None = "singular"
    name: str | None = None
    """What a pronoun's `antecedent` calls this nominal."""
    antecedent: str | None = None
    """The name of the antecedent, where it is not the nearest earlier nominal of the entity."""
    no_antecedent: bool = False
    """The pronoun has no antecedent, whatever its entity."""
    link_pending: bool = False
    """Nobody has chosen this pronoun's antecedent yet, or said that it has none. It has no entity."""
    proposed: bool = False
    number_waiver: str | None = None
    morphology_waiver: str | None = None

    @property
    def is_pronoun(self) -> bool:
        return self.pronoun_type is not None

    @property
    def is_unlinked(self) -> bool:
        """A third-person pronoun that is not linked yet. The other persons give no pairs, so need no link."""
        return self.link_pending and self.person == 3

    def holds(self, other: "Mention") -> bool:
        """Whether another mention of the same sentence lies inside this one."""
        return other is not self and self.start <= other.start and other.stop <= self.stop

    def crosses(self, other: "Mention") -> bool:
        """They overlap, and neither holds the other."""
        first, second = (self, other) if self.start < other.start else (other, self)
        return first.start < second.start < first.stop < second.stop

    def agrees_with(self, other: "Mention") -> bool:
        """Same person and number; an unknown number disagrees with nothing."""
        return self.person == other.person and {self.number, other.number} != {"singular", "plural"}


@dataclass(frozen=True, slots=True)
class Sentence:
    tokens: tuple[Token, ...]
    mentions: tuple[Mention, ...] = ()
    """They may nest, but not cross."""
    line: int = field(default=0, compare=False)
    starts_paragraph: bool = False
    comments: tuple[str, ...] = ()
    """The comment lines above the sentence, without their `#`."""

    def text(self, start: int = 0, stop: int | None = None) -> str:
        """The words as read, with null pronouns as Ø."""
        return "".join(token.form + token.gap for token in self.tokens[start:stop]).rstrip()

    def written_as(self, forms: list[str]) -> str:
        """With one of `forms` in place of each token, and the sentence's own spaces."""
        return "".join(form + token.gap for form, token in zip(forms, self.tokens, strict=True)).rstrip()


@dataclass(frozen=True, slots=True)
class Story:
    name: str
    sentences: tuple[Sentence, ...]
    header: Mapping[str, str] = field(default_factory=dict)
    """Title, source and the like."""
    closing_comments: tuple[str, ...] = ()
    path: Path | None = field(default=None, compare=False)

    @property
    def title(self) -> str:
        return self.header.get("title", self.name)

    @property
    def is_foreign(self) -> bool:
        return self.header.get("language") == NOT_TURKISH

    def place(self, sentence: Sentence) -> str:
        """File and line, for messages."""
        return f"{self.path or self.name}, line {sentence.line}"

    def mentions(self) -> Iterator[tuple[Sentence, Mention]]:
        return ((sentence, mention) for sentence in self.sentences for mention in sentence.mentions)

    def map_mentions(self, change: Callable[[Mention], Mention]) -> "Story":
        """The same words, with each mention changed."""
        changed = (replace(old, mentions=tuple(map(change, old.mentions))) for old in self.sentences)
        return replace(self, sentences=tuple(changed))


@dataclass(frozen=True, slots=True)
class Corpus:
    name: str
    stories: tuple[Story, ...]
    files: Mapping[Path, str] = field(default_factory=dict)
    """The SHA-256 of each file, taken from the very bytes that were read."""
    has_bundled_stories: bool = False
    counts: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """How much a conversion derived, left missing or skipped, by outcome and by what it befell."""

    @property
    def notes(self) -> tuple[str, ...]:
        """`counts` as lines such as `Derived: case, from FEATS (1,204)`."""
        return tuple(f"{outcome}: {what} ({count:,})" for (outcome, what), count in self.counts.items())
