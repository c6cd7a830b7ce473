"""Each part of the language is read however it is printed, and the parts combine."""

from pathlib import Path

import pytest

from lifitutor._effects.block import BLOCK
from lifitutor._effects.branch import EITHER, IF, MAY
from lifitutor._effects.destroy import DESTROY
from lifitutor._effects.draw import DRAW
from lifitutor._effects.forbid import FORBID
from lifitutor._effects.sacrifice import SACRIFICE
from lifitutor._effects.send import SEND
from lifitutor._game.abilities import (
    Ability,
    Amount,
    Condition,
    Duration,
    Effect,
    Filter,
    Kind,
    Piece,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.terms import (
    Ban,
    Compare,
    Limit,
    Measure,
    Occasion,
    Pile,
    Player,
    Source,
    Span,
    Trait,
    Zone,
)
from lifitutor._wording import WordingError, read_wording, write_wording
from lifitutor._words import LANGUAGES

KINDS = {"P": Kind.PROPHECY, "M": Kind.NORMAL}


def variants():
    """Of each kind and plain wording."""
    found, printed = {}, []
    for line in Path(__file__).with_name("language.txt").read_text("utf-8").splitlines():
        if line.startswith(" "):
            printed.append(line.strip())
        elif line and not line.startswith("#"):
            printed = found[KINDS[line[0]], line[2:]] = []
    return found


VARIANTS = variants()


@pytest.mark.parametrize(("kind", "plain"), VARIANTS)
def test_every_way_of_printing_it_means_the_same(kind, plain):
    meaning = read_wording(plain, kind)
    assert VARIANTS[kind, plain]
    for text in [*VARIANTS[kind, plain], *(write_wording(meaning, lang) for lang in LANGUAGES)]:
        assert read_wording(text, kind) == meaning, text


def test_no_two_plain_wordings_mean_the_same():
    first = {}
    for kind, plain in VARIANTS:
        assert first.setdefault(read_wording(plain, kind), plain) == plain


THIS, ENEMY = Target(Scope.THIS), Target(whose=Whose.ENEMY)
OWN_MERCENARIES = Amount(Measure.CARDS, Target(Scope.ALL, Whose.OWN))
ENEMY_MERCENARIES = Amount(Measure.CARDS, Target(Scope.ALL, Whose.ENEMY))
DRAW_1, DRAW_2 = Effect(DRAW, amount=1), Effect(DRAW, amount=2)
WEAK = Filter(Trait.ATTACK, compare=Compare.AT_MOST, than=3)
FALLEN_ENEMY = Target(whose=Whose.ENEMY, piece=Piece.CARD, zone=Zone.GRAVE)
THEIR_NEXT_TURN = Duration(Span.TO_END, whose=Player.OPPONENT)


@pytest.mark.parametrize(
    ("kind", "text", "ability"),
    [
        (
            "P",
            "DISTRUGGO FINO A DUE MERCENARI AVVERSARI CON ATTACCO 3 O MENO",
            Ability((Effect(DESTROY, Target(Scope.UP_TO, Whose.ENEMY, 2, filters=(WEAK,))),)),
        ),
        (
            "P",
            "Pesca due carte per ogni tuo mercenario, fino a un massimo di 5.",
            Ability(
                (
                    Effect(
                        DRAW, amount=Amount(Measure.CARDS, OWN_MERCENARIES.target, times=2, cap=5)
                    ),
                )
            ),
        ),
        (
            "P",
            "Se l'avversario ha più mercenari di te pesca due carte, altrimenti pescane una.",
            Ability(
                (
                    Effect(
                        IF,
                        conditions=(Condition(ENEMY_MERCENARIES, Compare.MORE, OWN_MERCENARIES),),
                        branches=((DRAW_2,), (DRAW_1,)),
                    ),
                )
            ),
        ),
        (
            "P",
            "Pesca una carta oppure blocca un mercenario avversario.",
            Ability((Effect(EITHER, amount=1, branches=((DRAW_1,), (Effect(BLOCK, ENEMY),))),)),
        ),
        (
            "M",
            "Se viene distrutto in battaglia puoi pescare una carta.",
            Ability(
                (Effect(MAY, branches=((DRAW_1,),)),),
                Timing.WHEN,
                trigger=Trigger(Occasion.DESTROYED, THIS, sources=(Source.BATTLE,)),
            ),
        ),
        (
            "M",
            "Una volta per partita puoi sacrificare questo mercenario per pescare due carte.",
            Ability((DRAW_2,), costs=(Effect(SACRIFICE, THIS),), limit=Limit.GAME),
        ),
        (
            "P",
            "Scegli come bersaglio 1 carta nella tomba del tuo avversario; bandiscila.",
            Ability((Effect(SEND, FALLEN_ENEMY, pile=Pile.REMOVED),)),
        ),
        (
            "P",
            "An enemy mercenary can't attack until the end of your opponent's next turn.",
            Ability((Effect(FORBID, ENEMY, ban=Ban.ATTACK, lasts=THEIR_NEXT_TURN),)),
        ),
    ],
)
def test_a_text_has_exactly_this_tree(kind, text, ability):
    assert read_wording(text, KINDS[kind]) == (ability,)


@pytest.mark.parametrize(
    ("plain", "aside"),
    [
        ("Pesca una carta", "scarta una carta"),
        ("Pesca una carta", "anche i tuoi"),
        ("Distruggi tutti i mercenari avversari", "anche i tuoi"),
        ("Distruggi un mercenario normale", "normale o speciale"),
        ("Distruggi un mercenario", "se piove"),
        ("Distruggi un mercenario", "non può essere riportato in vita"),
        ("Distruggi tutti i mercenari", "tranne i tuoi"),
        ("Draw a card for each enemy mercenary", "at most 2"),
        ("Draw two cards", "your opponent draws one"),
    ],
)
def test_brackets_that_say_something_are_never_skipped(plain, aside):
    without = read_wording(plain, Kind.PROPHECY)
    try:
        assert read_wording(f"{plain} ({aside}).", Kind.PROPHECY) != without
    except WordingError as error:
        assert error.word


@pytest.mark.parametrize(
    "text",
    [
        "Distruggi ogni mercenario con attacco maggiore della propria difesa.",
        "Distruggi tutte le carte promemoria. Per ognuna il suo proprietario pesca una carta.",
        "Guarda il mazzo profezia avversario ed elimina 2 carte.",
        "Raddoppia l'attacco di un tuo mercenario per una battaglia, poi viene sacrificato.",
        "Scegli 2 mercenari sulla stessa casella; bloccali.",
        'Cerca "Ada" o "Bea" nel mazzo o nella tomba e mettila in campo.',
        "Annullo l'effetto di una casella speciale e blocco chi ci è finito sopra.",
        "Prendi due mercenari e invertili di posto.",
        "Il tuo avversario scarta carte a caso finché non ne ha 4.",
        "Qualsiasi carta che verrebbe mandata alla tomba in questo turno viene invece bandita.",
    ],
)
def test_what_would_be_played_on_the_wrong_cards_or_at_the_wrong_time_is_refused(text):
    with pytest.raises(WordingError):
        read_wording(text, Kind.PROPHECY)
