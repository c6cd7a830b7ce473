"""Names take their articles and endings in an Italian sentence."""

import re
from pathlib import Path

import pytest

import lifitutor
from lifitutor import load_scenario, run_scenario
from lifitutor._files.card_lists import read_card_list
from lifitutor._files.card_template import card_sheet
from lifitutor._files.cards import card_spec
from lifitutor._files.game_set import starter_set
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Design
from lifitutor._game.sides import Side
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.narration import describe, tell
from lifitutor._words import Message, Text, say
from lifitutor._words.nouns import named


def card(name, article=None, kind=Kind.NORMAL):
    return Design(id="x", name=Text(name, name), kind=kind, article=article)


@pytest.fixture
def said(monkeypatch, request):
    def saying(source, **args):
        key = f"x-{abs(hash((request.node.name, source)))}"
        with monkeypatch.context() as patch:
            patch.setattr(
                "lifitutor._words.messages._sources", lambda *_: {key: f"{key} = {source}\n"}
            )
            return say("it", key, **args)

    say("it", "name-list", first="", last="")
    say("it", "name-side-blue"), say("it", "name-square", square=1)
    return saying


@pytest.mark.parametrize(
    ("name", "after_su"),
    [
        ("Orco", "sull’Orco"),
        ("Scudo", "sullo Scudo"),
        ("Zombi pazzo", "sullo Zombi pazzo"),
        ("Gnomo", "sullo Gnomo"),
        ("Cavaliere nero", "sul Cavaliere nero"),
        ("Strega", "sulla Strega"),
        ("Iena", "sulla Iena"),
        ("Amazzone", "sull’Amazzone"),
        ("Fantasma", "sul Fantasma"),
        ("Cacciatrice", "sulla Cacciatrice"),
        ("Maledizione", "sulla Maledizione"),
        ("Kraken", "sul Kraken"),
        ("Hobbit", "sull’Hobbit"),
        ("Dadi truccati", "sui Dadi truccati"),
        ("Spettri", "sugli Spettri"),
        ("Sabbie mobili", "sulle Sabbie mobili"),
        ("Grande inverno", "sul Grande inverno"),
        ("Grande carestia", "sulla Grande carestia"),
        ("Cantante cieca", "sulla Cantante cieca"),
        ("Nave fantasma", "sulla Nave fantasma"),
        ("Il Matto", "sul Matto"),
        ("L'Appeso", "sull’Appeso"),
        ("Una notte sola", "su Una notte sola"),
        ("Ser Baldo", "su Ser Baldo"),
        ("Isotta la Rossa", "su Isotta la Rossa"),
        ("Arpie affamate", "sulle Arpie affamate"),
        ("Goblin predoni", "sui Goblin predoni"),
        ("Istrice corazzato", "sull’Istrice corazzato"),
        ("Spaccaossa", "sullo Spaccaossa"),
        ("Occhio per occhio", "sulla carta Occhio per occhio"),
        ("Pulcinella", "su Pulcinella"),
        ("Non si passa", "sulla carta Non si passa"),
        ("Fuggite!", "sulla carta Fuggite!"),
        ("40 ladroni", "sulla carta 40 ladroni"),
        ("Xqe", "sulla carta Xqe"),
        ("★", "sulla carta ★"),
    ],
)
def test_the_article_is_guessed_and_a_name_that_does_not_tell_is_called_a_card(name, after_su):
    assert named(name).after("su") == after_su


@pytest.mark.parametrize(
    ("name", "article", "told"),
    [
        ("Sentinella", "il", "Il Sentinella è bloccato."),
        ("Eremita", "la", "L’Eremita è bloccata."),
        ("Amazzone", "l’", "L’Amazzone è bloccata."),
        ("Artù", "nessuno", "Artù è bloccato."),
        ("Saffo", "nessuna", "Saffo è bloccata."),
        ("Kraken", "lo", "Lo Kraken è bloccato."),
        ("Gemelle", "le", "Il mercenario Gemelle è bloccato."),
    ],
)
def test_a_club_can_correct_the_guess(said, name, article, told):
    assert said("Il { $card } è bloccat{ $card_o }.", card=card(name, article)) == told


def test_each_of_several_names_takes_the_preposition_and_all_decide_the_ending(said):
    source = "Al { $cards }, bloccat{ $cards_o }; col { $cards }"
    witches, mixed = (card("Strega"), card("Arpia")), (card("Strega"), card("Orco"))
    assert said(source, cards=witches).startswith("Alla Strega e all’Arpia, bloccate; con la")
    assert said(source, cards=mixed) == "Alla Strega e all’Orco, bloccati; con la Strega e l’Orco"


def test_a_plural_name_is_never_the_subject_of_a_singular_verb(said):
    dice = card("Dadi truccati", kind=Kind.PROPHECY)
    source = "Il { $side } gioca il { $card }, e il { $card } vale: ecco l’effetto del { $card }."
    assert said(source, side=Side.BLUE, card=dice) == (
        "Il Blu gioca i Dadi truccati, e la carta Dadi truccati vale:"
        " ecco l’effetto dei Dadi truccati."
    )


def test_a_phrase_joins_its_own_article_and_a_date_is_left_alone(said):
    square = Message("name-square", {"square": 5})
    assert said("Del { $it }, il { $day }", it=square, day="3/5") == "Della casella 5, il 3/5"


def test_a_name_that_looks_like_a_message_stays_text(said):
    assert said("Il { $card }", card=card("Orco { $card }")) == "L’Orco { $card }"


def test_every_bundled_card_has_a_gender_of_its_own():
    assert [
        card.id for card in starter_set().designs.values() if card.noun.words != card.name.it
    ] == []


LIST = "Nome;Tipo;Attacco;Difesa;Articolo\nSentinella;normale;1;1;{}\n"


@pytest.mark.parametrize(
    ("written", "told"), [("", "la"), ("IL", "il"), ("l'", "l’"), (" nessuno ", ""), ("-", "la")]
)
def test_a_card_list_may_give_the_article(written, told):
    cards = read_card_list(LIST.format(written).encode(), "carte.csv")
    assert cards.designs["sentinella"].noun.article == told
    assert cards.notices("carte.csv") == []


@pytest.mark.parametrize("written", ["A-113", "12", "2024-01-05"])
def test_a_column_of_that_name_with_other_things_in_it_stops_nothing(written):
    cards = read_card_list(LIST.format(written).encode(), "carte.csv")
    assert cards.designs["sentinella"].noun.article == "la"
    assert "non è un articolo" in cards.notices("carte.csv")[0].say("it")


def test_the_article_goes_with_the_card_into_a_sheet_and_a_scenario():
    given = card("Sentinella", "il")
    assert read_card_list(card_sheet([given], "it"), "carte.xlsx").designs["x"].article == "il"
    assert card_spec(given).written()["article"] == "il"


def test_an_answer_is_told_in_one_sentence():
    step = run_scenario(load_scenario(next(SCENARIOS.glob("14*.yaml"))))[0]
    answer = step.moves[1]
    told = "Il Blu risponde al Fulmine con lo Scudo sull’Orco"
    assert describe(answer.action, answer.before, "it") == told
    assert tell(answer.events[0], "it") == f"{told}."


def test_no_message_names_a_player_or_a_card_after_a_bare_preposition():
    bare = re.compile(r"\b(?:di|a|da|su) (?:\{ \$(?:cards?|sources?|side|enemy) \}|Rosso|Blu)")
    files = (Path(lifitutor.__file__).parent / "_words" / "it").glob("*.ftl")
    found = [found for file in files for found in bare.findall(file.read_text("utf-8"))]
    assert found == []
