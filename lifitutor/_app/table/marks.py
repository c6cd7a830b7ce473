"""What holds just now over a card or a player, as the engine works it out."""

from collections.abc import Iterator

from lifitutor._app.common.text import ui
from lifitutor._app.common.views import View
from lifitutor._engine import standing, stats
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.marks import Mark
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.terms import Change, Player, Span, Stat
from lifitutor._game.verbs import Keyword
from lifitutor._words import Lang, Message, capitalised, say

_BARS = {
    Keyword.BAR_ATTACKS: "attack",
    Keyword.BAR_PROPHECIES: "play",
    Keyword.BAR_SUMMONS: "summon",
}


class CardMark(View):
    """A token shows one symbol for all the marks with the same `id`."""

    id: str
    symbol: str
    label: str


def card_marks(card: Card, state: State, lang: Lang) -> list[CardMark]:
    # Each mark's symbol, and how much of it the card has.
    amounts = {"spent": ("flame", int(card in state.army(card.owner).spent))}
    if in_play := state.has_in_play(card):
        amounts |= {
            "protected": ("shield", int(state.mark_on(card, Keyword.PROTECT) is not None)),
            "blocked": ("chain", int(state.mark_on(card, Keyword.BLOCK) is not None)),
            "targeted": ("aim", sum(card in deed.targets for deed in state.announced)),
        }
    amounts["chips"] = ("coin", sum(p.chips or 0 for p in state.lasting if p.card == card))
    marks = [
        CardMark(id, symbol, ui(lang, f"mark-{id}", amount=amount, card=card))
        for id, (symbol, amount) in amounts.items()
        if amount
    ]
    others = [*_numbers(card, state), *_ties(card, state)]
    others += _holding(card, state) if in_play else ()
    return marks + [CardMark(*each) for each in dict.fromkeys(_said(others, lang))]


_Line = tuple[str, str, Message]  # a mark's id, symbol and words


def _said(lines: list[_Line], lang: Lang) -> list[tuple[str, str, str]]:
    return [(id, symbol, words.say(lang)) for id, symbol, words in lines]


def _numbers(card: Card, state: State) -> Iterator[_Line]:
    for stat, symbol, printed, now in (
        (Stat.ATTACK, "attack", card.attack, stats.attack_of(state, card)),
        (Stat.DEFENCE, "helm", card.defence, stats.defence_of(state, card)),
    ):
        if now != printed:
            words = Message(f"shown-{stat}-now", {"now": now, "printed": printed})
            yield f"{stat}-{'up' if now > printed else 'down'}", symbol, words


def _ties(card: Card, state: State) -> Iterator[_Line]:
    if card.taken:
        yield "taken", card.home.owner.value, Message("shown-taken", {"side": card.home.owner})
    for placed in state.lasting:
        if placed.bearer == card:
            yield "attached", "prophecy", Message("shown-bears", {"card": placed.card})
        elif placed.bearer and placed.card == card:
            yield "attached", "mercenary", Message("shown-attached", {"card": placed.bearer})


def _holding(card: Card, state: State) -> Iterator[_Line]:
    for mark in state.in_force:
        if mark.covers(card) and (words := _words_for(mark, card)):
            look = ("banned", "refused") if _is_a_hindrance(mark.effect) else ("changed", "spark")
            yield *look, _with_source(words, mark, card)
    for mark in state.marks:
        if _is_to_come(state, mark) and mark.subject == card:
            yield "awaited", "moon", _to_come(mark)


def _is_a_hindrance(effect: Effect) -> bool:
    return effect.ban is not None and not effect.ban.is_a_shield


def _is_to_come(state: State, mark: Mark) -> bool:
    span = mark.term and mark.term.span
    return span is Span.NEXT_TURN or (span is Span.BATTLE and state.battle is None)


def _to_come(mark: Mark) -> Message:
    return Message("shown-to-come", {"source": standing.source_name(mark)})


def _with_source(words: Message, mark: Mark, card: Card | None) -> Message:
    if mark.source in (None, card):
        return words
    return Message("shown-because", {"what": words, "source": mark.source})


def _words_for(mark: Mark, card: Card | None = None) -> Message | None:
    """None for what the table shows in another way."""
    effect, keyword = mark.effect, mark.effect.verb.keyword
    if effect.ban:
        named = effect.ban in standing.NAMING and bool(mark.others)
        by_whom = effect.sources or (effect.target and effect.by is Player.OPPONENT)
        partly = int(bool(by_whom or (effect.other and not named)))
        what = standing.ban_words(effect, card, mark.others or ())
        return Message("shown-cannot", {"what": what, "partly": partly})
    if keyword in _BARS:
        what = Message(f"standing-ban-{_BARS[keyword]}")
        return Message("shown-cannot", {"what": what, "partly": 0})
    if effect.knack:
        return Message(f"holding-knack-{effect.knack}")
    if keyword is Keyword.LIMIT_SUMMONS:
        return _alteration(Stat.SUMMONS, Change.AT_MOST, effect)
    if effect.stat and effect.stat not in (Stat.ATTACK, Stat.DEFENCE):
        return _alteration(effect.stat, effect.change or Change.ADD, effect)
    return None


def _alteration(stat: Stat, change: Change, effect: Effect) -> Message:
    assert isinstance(effect.amount, int)
    what = Message(f"shown-stat-{stat}")
    if effect.suit:
        what = Message("shown-stat-hand_of", {"suit": effect.suit})
    how = "lower" if change is Change.ADD and effect.amount < 0 else change.value
    return Message("shown-altered", {"what": what, "how": how, "number": abs(effect.amount)})


def player_effects(side: Side, state: State, lang: Lang) -> list[str]:
    """What binds this player, and what their cards have left for later."""
    army = state.army(side)
    lines = [Message("shown-extra-turns", {"count": army.extra_turns})] * bool(army.extra_turns)
    for mark in state.in_force:
        if mark.binds(side) and (words := _words_for(mark)):
            lines.append(_with_source(words, mark, None))
    for mark in state.marks:
        covers_some = mark.subject is None and mark.effect.target and mark.by is side
        if _is_to_come(state, mark) and (mark.binds(side) or covers_some):
            lines.append(_to_come(mark))
    for waiting in state.later:
        if waiting.deed.by is side:
            source = waiting.deed.card or Message("name-an-effect")
            lines.append(Message("shown-to-come", {"source": source}))
    sentences = (say(lang, "shown-sentence", what=line) for line in lines)
    return list(dict.fromkeys(capitalised(text) for text in sentences))
