"""Building a card's meaning from menus."""

import random
from enum import Enum

import pytest

from lifitutor._app.cards.builder import Draft, builder_groups, choices
from lifitutor._app.cards.builder.checking import LONGEST_WORDING, has_gaps
from lifitutor._app.cards.builder.shelves import SHELVES, VERB_SHELVES
from lifitutor._effects import VERBS
from lifitutor._effects.playable import why_unplayable
from lifitutor._game import abilities, terms
from lifitutor._game.abilities import Kind, Suit
from lifitutor._wording import read_wording
from lifitutor._words import LANGUAGES, ExplainedError, say

MOST_AT_ONCE = 32


def options(draft, lang="en"):
    groups = builder_groups(draft, lambda new: new, lang)
    return [option for group in groups for option in group.options]


def labels(draft):
    return [option.label for option in options(draft)]


def after(draft, taps):
    """A row is tapped by the name of its field, as its words are the writer's."""
    for wanted in taps.split(" > "):
        offered = options(draft)
        found = [o for o in offered if wanted in (o.label, o.detail, f"{o.detail}: {o.label}")]
        assert found, f"{wanted} is not among {[(o.label, o.detail) for o in offered]}"
        draft = found[0].act()
    return draft


@pytest.mark.parametrize(
    ("kind", "taps", "text"),
    [
        (
            Kind.PROPHECY,
            "+ Effect > destroy > Which cards > + Requirement > attack > Number > 4",
            "Distruggi un mercenario che abbia almeno 4 di attacco.",
        ),
        (
            Kind.NORMAL,
            "When it works > It fires > whenever… > Entering > is summoned > Which card it happens"
            " to > To be picked > any one, to be described > Whose > the opponent’s > Whole ability"
            " > + Effect > discard > Which player > the opponent",
            "Ogni volta che l'avversario evoca un mercenario, l'avversario scarta una carta.",
        ),
        (
            Kind.PROPHECY,
            "+ Effect > Choice and chance > toss a coin > Back > + Effect > Choice and chance > if…"
            " > Lifi and dice > heads tossed > Back > Then > draw > Back > + Otherwise > Otherwise"
            " > discard",
            "Lancia una moneta. Se esce testa pesca una profezia, altrimenti scarta una carta.",
        ),
        (
            Kind.PROPHECY,
            "+ Effect > Choice and chance > choose between… > Option 1 > protect > Back > Option 2"
            " > block",
            "A tua scelta: proteggi un mercenario oppure blocca un mercenario.",
        ),
        (
            Kind.NORMAL,
            "When it works > It fires > if destroyed > + Effect > Choice and chance > you may…"
            " > What may be done > draw",
            "Se viene distrutto puoi pescare una profezia.",
        ),
        (
            Kind.NORMAL,
            "When it works > It lasts > always > + Effect > Battle > + attack > How many > By cards"
            " > how many cards there are > At most > 3",
            "Ha +1 attacco per ogni tuo mercenario (massimo 3).",
        ),
        (
            Kind.NORMAL,
            "How often > once a game > + Cost > Lifi and dice > erase lifi > How many > 2 > Back"
            " > + Effect > Bans > forbid… > Players > draw > For how long > in the next turn only"
            " > Whose turn > the opponent",
            "Una volta per partita, cancella 2 lifi: l'avversario non può pescare nel suo prossimo"
            " turno.",
        ),
        (
            Kind.SPECIAL,
            "When it works > to summon it > + Cost > discard > How many > 2",
            "Per evocarlo scarta 2 carte.",
        ),
        (
            Kind.PROPHECY,
            "+ Condition > Lifi and dice > lifi in the table > Number > 3 > Back > + Effect"
            " > Hand and decks > send to hand, deck, grave… > out of the game",
            "Solo se hai almeno 3 lifi: bandisci un mercenario.",
        ),
    ],
)
def test_the_menus_make_what_a_printed_text_means(kind, taps, text):
    assert after(Draft(kind), taps).meaning() == read_wording(text, kind)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_tapped_the_text_is_read_as_what_was_built(seed):
    chance = random.Random(seed)
    draft, lang = Draft(chance.choice(list(Kind)), "Orco"), LANGUAGES[seed % 2]
    draft = after(draft, "+ Effect")
    for _ in range(40):
        offered = options(draft, lang)
        assert len(offered) <= MOST_AT_ONCE + 10 * (draft.shelf == "many")
        draft = chance.choices(offered, [0.2 if each.symbol else 1 for each in offered])[0].act()
        if draft.text and not has_gaps(draft.abilities):
            assert draft.meaning() == draft.meaning_of(draft.abilities)
            assert why_unplayable(draft.meaning(), draft.kind) is None


def test_a_card_with_an_effect_still_to_pick_has_no_meaning():
    draft = after(
        Draft(Kind.PROPHECY), "+ Effect > Choice and chance > choose between… > Option 1 > draw"
    )
    assert draft.text.endswith("…")
    with pytest.raises(ExplainedError, match="still missing"):
        draft.meaning()


def test_what_could_not_be_played_is_not_offered():
    assert "trap" in labels(after(Draft(Kind.PROPHECY), "When it works"))
    assert "trap" not in labels(after(Draft(Kind.NORMAL), "When it works"))
    always = after(Draft(Kind.NORMAL), "When it works > It lasts > always > + Effect")
    assert "protect" in labels(always) and "draw" not in labels(always)
    by_a_die = "+ Effect > draw > How many > By lifi and dice"
    assert "the result of the die" not in labels(after(Draft(Kind.PROPHECY), by_a_die))
    rolled = after(Draft(Kind.PROPHECY), "+ Effect > Choice and chance > roll a die > Back")
    assert "the result of the die" in labels(after(rolled, by_a_die))


def test_a_die_cannot_be_taken_away_from_the_effect_that_uses_it():
    draft = Draft(Kind.PROPHECY).typed("Tira un dado. Se esce almeno 4, pesca una carta.")
    assert "Remove" not in labels(after(draft, "Effect"))


def test_the_menus_go_on_from_what_was_typed():
    draft = Draft(Kind.PROPHECY).typed("sacrifice 1: destroy 1 mercenary")
    draft = after(draft, "Cost > Remove > Any time")
    assert draft.meaning() == read_wording("any time: destroy 1 mercenary")


@pytest.mark.parametrize(
    "text",
    [
        "In questa mossa raddoppia il risultato dei dadi numerati.",
        "Pesca una carta. Alla fine del 2° turno del tuo avversario, distruggi un mercenario.",
    ],
)
def test_each_part_of_a_typed_text_opens_though_some_changes_to_it_have_no_words(text):
    draft = Draft(Kind.PROPHECY).typed(text)
    rows = [option for option in options(draft) if option.detail == "Effect"]
    assert rows and all(labels(row.act()) for row in rows)


def test_a_name_is_typed_into_its_requirement():
    draft = after(Draft(Kind.PROPHECY), "+ Effect > destroy > Which cards > + Requirement")
    groups = builder_groups(after(draft, "with a given name"), lambda new: new, "en")
    named = [group.field for group in groups if group.field][-1].typed("Re dei ratti")
    assert named.meaning()[0].effects[0].target.filters[0].name == "Re dei ratti"


def test_a_full_card_takes_no_more():
    text = ", then ".join(["annul"] * (LONGEST_WORDING // len("annul, then ")))
    assert "+ Effect" not in labels(Draft(Kind.PROPHECY).typed(text))


def test_every_verb_is_on_one_shelf_and_on_offer():
    assert sorted(verb for shelf in VERB_SHELVES.values() for verb in shelf) == sorted(VERBS)
    offered = set()
    for kind in (Kind.PROPHECY, Kind.NORMAL):
        for shelf in VERB_SHELVES:
            offered.update(labels(Draft(kind).at((0, "effects", 0), shelf)))
    assert {verb.label.en for verb in VERBS} - offered == set()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_term_and_field_is_in_the_menus_and_has_a_name(lang):
    defined = [*vars(terms).values(), *vars(abilities).values()]
    lists = {each for each in defined if isinstance(each, type) and issubclass(each, Enum)}
    for each in lists - {Kind, Suit}:
        if each.__module__ in (terms.__name__, abilities.__name__):
            assert all(say(lang, f"build-{each.__name__.lower()}-{term}") for term in each)
    for each, shelves in SHELVES.items():
        assert sorted(term for shelf in shelves.values() for term in shelf) == sorted(each)
    for part, names in choices._FIELDS.items():
        left = set(part.__struct_fields__[1:]) - set(names.split())
        assert left <= {"sacrifice", "discard"}  # which are listed among the costs
        named = set(names.split()) - {"branches"}
        assert all(say(lang, f"build-{part.__name__.lower()}-{name}") for name in named)
