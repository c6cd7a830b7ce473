"""What the players do in an example, and on what table."""

from collections.abc import Iterable

from lifitutor._app.common.text import href
from lifitutor._app.common.views import Link, View
from lifitutor._app.rulings.events import Stamp, stamp
from lifitutor._club.model import Club
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._judge.edges.cases import Case
from lifitutor._judge.edges.trial import is_spare
from lifitutor._scenario.comparison import whereabouts
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import describe
from lifitutor._wording import write_wording
from lifitutor._words import Lang, say
from lifitutor.actions import Activate


class ExampleDeed(View):
    side: Side
    text: str
    wording: str
    verdict: Stamp | None = None


def deeds_of(
    steps: Iterable[PlayedStep], lang: Lang, *, stamped: bool = False
) -> list[ExampleDeed]:
    """With the wording of each card as it is used. A choice that only goes on gets no stamp."""
    deeds = []
    for step in steps:
        for attempt in (each for each in step.attempts if each.scripted):
            action, is_a_card = attempt.action, isinstance(attempt.action, Activate)
            abilities = action.card.abilities if isinstance(action, Activate) else ()
            has_a_stamp = stamped and (is_a_card or attempt is step.attempts[0])
            deeds.append(
                ExampleDeed(
                    action.by,
                    describe(action, attempt.before, lang),
                    write_wording(abilities, lang),
                    stamp(attempt.verdict, lang) if has_a_stamp else None,
                )
            )
    return deeds


def table_in_words(start: State, lang: Lang) -> str:
    """Whose turn it is and where the cards are, less the decks and spares off the board."""
    told = []
    for side in Side:
        for card in start.cards_of(side):
            square = start.square_of(card)
            if square or not (is_spare(card) or card in start.army(side).deck):
                where = {"side": side, "where": whereabouts(start, card)}
                on_a_tower = int(square in start.setup.board.towers)
                told.append(say(lang, "edge-placed", card=card, tower=on_a_tower, **where))
    turn = say(lang, "judge-text-table", side=start.turn, phase=start.phase)
    return f"{turn} {'; '.join(told)}." if told else turn


def bench_link(club: Club, case: Case, lang: Lang) -> Link:
    address = href(page="bench", s=case.on_the_bench(club).token)
    return Link(say(lang, "questions-open_bench"), address)
