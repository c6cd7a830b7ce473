"""The template's example rows, which are not cards of the club's."""

from functools import cache

from msgspec.structs import replace

from lifitutor._files.card_lists import CardList
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._words import LANGUAGES, Lang, say

# Each with its attack, defence and aggression. Old templates are recognised by the names and texts
# in list.ftl, so those must not change.
EXAMPLES = (
    ("plain", Kind.NORMAL, (4, 3, 1)),
    ("power", Kind.SPECIAL, (6, 6, 0)),
    ("prophecy", Kind.PROPHECY, ()),
    ("answer", Kind.PROPHECY, ()),
)


def name_and_text(example: str, lang: Lang) -> tuple[str, str]:
    return say(lang, f"list-example-{example}"), say(lang, f"list-example-{example}-text")


def own_cards(cards: CardList) -> CardList:
    """Without the examples that were left as they came."""
    own = {id: design for id, design in cards.designs.items() if not _is_example(design)}
    return replace(cards, designs=own)


def _is_example(design: Design) -> bool:
    return any((design.name[lang], design.printed or "") in _examples(lang) for lang in LANGUAGES)


@cache
def _examples(lang: Lang) -> set[tuple[str, str]]:
    return {name_and_text(example, lang) for example, _, _ in EXAMPLES}
