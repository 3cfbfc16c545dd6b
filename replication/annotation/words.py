"""A written word with its chosen parse, and the closed word lists that the rules lean on."""

from dataclasses import dataclass

from replication.corpus.model import Case, SemanticType
from replication.corpus.morphology import Agreement, Group, Parse
from replication.corpus.turkish import word_set

INTRANSITIVE = word_set(
    """acımak acıkmak ağlamak ağrımak akmak artmak atlamak azalmak bağırmak bakmak başlamak batmak bayılmak
    belirmek benzemek binmek bitmek büyümek çalışmak çarpmak çıkmak çökmek dalmak damlamak dayanmak değişmek
    değmek doğmak dolaşmak dolmak donmak doymak dönmek durmak düşmek erimek esmek eskimek fırlamak geçmek
    gelişmek gelmek gerçekleşmek gerekmek girmek gitmek görünmek gülmek gülümsemek guruldamak havlamak
    hoşlanmak inanmak inmek kabarmak kaçmak kalkmak kalmak kararmak karışmak kaybolmak kaymak kaynamak kızarmak
    kızmak konmak konuşmak kopmak korkmak koşmak kurtulmak kurumak kükremek olmak oluşmak oturmak ölmek ötmek
    parlamak patlamak pişmek rastlamak saldırmak seslenmek sevinmek sığmak sızlamak sönmek susamak susmak
    şaşırmak şişmek taşmak titremek uçmak uğramak ulaşmak utanmak uyanmak uymak uyumak uzaklaşmak uzamak
    uzanmak üşümek varmak yağmak yaklaşmak yalvarmak yanmak yaşamak yatmak yayılmak yetişmek yetmek yorulmak
    yükselmek yürümek yüzmek zıplamak"""
)
REPORTING = word_set(
    "demek sormak bağırmak seslenmek söylemek düşünmek yalvarmak fısıldamak haykırmak eklemek"
)
FUNCTION_WORDS = {
    word: pos
    for pos, words in {
        "Conj": "ama ancak bile çünkü da de eğer fakat hatta hem ile ise ki meğer oysa ve veya ya yahut yani yoksa",
        "Det": "bazı bir birçok birkaç bütün her hiçbir kaç tüm hangi diğer öbür",
        "Postp": "beri birlikte beraber boyunca diye doğru dolayı gibi göre için kadar rağmen üzere önce sonra",
        "Adv": """acaba artık aslında az belki biraz birden böyle böylece çok daha derken en epey fazla gene
        gerçekten hala hemen henüz hep hiç işte mutlaka nasıl neden niçin niye öyle özellikle pek sadece sakın
        sonunda şimdi şöyle tam tekrar üstelik yalnız yeniden yine zaten""",
        "Ques": "mı mi mu mü",
    }.items()
    for word in words.split()
}
"""The usual category of frequent words that zeyrek can also read as nouns or verbs."""

THIRD_SINGULAR: Agreement = (3, "singular")


@dataclass(frozen=True, slots=True)
class Word:
    """A token read one way. Punctuation, digits and words that cannot be parsed have no parse."""

    form: str
    plain: str
    parse: Parse | None = None
    nominal: Group | None = None
    """Set for nouns and pronouns, and for verb forms that take a case."""
    known_type: SemanticType | None = None
    """What the lexicon says of the lemma."""

    @property
    def pos(self) -> str:
        if self.parse:
            return (self.nominal or self.parse.groups[-1]).pos
        return "Num" if self.form[0].isdigit() else "Unk" if self.form[0].isalnum() else "Punc"

    @property
    def lemma(self) -> str:
        return self.parse.lemma if self.parse else self.form

    @property
    def case(self) -> Case | None:
        return self.nominal and self.nominal.case

    @property
    def agreement(self) -> Agreement | None:
        """A nominal's own person and number. A reciprocal is plural, whatever its form."""
        own = self.nominal and self.nominal.agreement
        return (own[0], "plural") if own and self.lemma == "birbiri" else own

    @property
    def possessor(self) -> Agreement | None:
        """Of a noun; or the subject of a participle or a nominalisation."""
        return self.parse and (self.nominal or self.parse.groups[-1]).possessor

    @property
    def is_verbal(self) -> bool:
        """Any form of a verb, finite or not."""
        return self.parse is not None and self.parse.groups[0].pos == "Verb"

    @property
    def is_noun(self) -> bool:
        """A noun or a pronoun: what the guideline makes a mention."""
        return self.nominal is not None and not self.is_verbal

    @property
    def is_bare_noun(self) -> bool:
        return self.is_noun and self.pos == "Noun" and self.case == "nominative" and not self.is_finite

    @property
    def is_name(self) -> bool:
        return self.parse is not None and self.parse.is_name

    @property
    def is_animate(self) -> bool:
        return self.known_type in ("human", "animal") or (self.is_name and not self.known_type)

    @property
    def is_finite(self) -> bool:
        return self.parse is not None and (self.parse.pos == "Verb" or self.plain in ("var", "yok"))

    @property
    def is_modifier(self) -> bool:
        return self.pos in ("Adj", "Det", "Num") and not self.is_verbal and not self.is_finite

    @property
    def takes_object(self) -> bool:
        if self.parse is None or not self.is_verbal:
            return False
        voices = [group.derivation for group in self.parse.groups if group.derivation in ("Pass", "Caus")]
        return voices[-1] == "Caus" if voices else self.lemma not in INTRANSITIVE and self.lemma != "değil"

    def has(self, *tags: str) -> bool:
        """Whether any group was derived by, or is inflected with, one of these."""
        groups = self.parse.groups if self.parse else ()
        return any(group.derivation in tags or any(tag in tags for tag in group.tags) for group in groups)
