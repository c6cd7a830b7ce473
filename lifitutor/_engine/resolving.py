"""From an effect as it is printed to what it comes to now: who acts, how many, and which cards."""

from lifitutor._engine import asking, comparing, queries
from lifitutor._engine.log import Log, partly_done, source_of
from lifitutor._game.abilities import Amount, Effect, Filter, Scope, Suit, Target, Whose, parts_of
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Compare, Measure, Player, Trait, Zone
from lifitutor._game.values import replace

_HIGHEST_NUMBER = 10  # that a player may pick, where the card sets no limit


def is_for_each(effect: Effect) -> bool:
    """Whether both players do it, in turn."""
    return effect.by is Player.BOTH and not (effect.verb.holds and effect.target)


def player(deed: Deed, side: Side) -> Player:
    return Player.YOU if side is deed.by else Player.OPPONENT


def resolved(state: State, deed: Deed, effect: Effect) -> tuple[Deed, Effect]:
    """As a handler gets them. Where both players act, the deed says whose turn it is."""
    by = effect.by
    actor = (deed.actor or deed.by) if by is Player.BOTH else queries.sides(state, deed, by)[0]
    if by is not Player.BOTH or is_for_each(effect):
        by = player(deed, actor)
    deed = replace(deed, actor=None if effect.by is Player.YOU else actor)
    chooser = effect.chooser
    if chooser is Player.BOTH:
        chooser = player(deed, actor)
    elif chooser is not None:
        chooser = player(deed, queries.sides(state, deed, chooser)[0])
    elif effect.ban and effect.target:
        chooser = Player.YOU
    amount, place = queries.value(state, deed, effect.amount), effect.place
    return deed, replace(
        effect,
        by=by,
        chooser=chooser,
        amount=amount if effect.verb.holds else max(0, min(amount, queries.EVERY)),
        target=effect.target and _target(state, deed, effect.target),
        other=effect.other and _target(state, deed, effect.other),
        place=place and replace(place, whose=_whose(deed, place.whose)),
    )


def _whose(deed: Deed, whose: Whose) -> Whose:
    if whose is not Whose.THEIR:
        return whose
    return Whose.OWN if comparing.is_whose(deed, whose, deed.by) else Whose.ENEMY


def _target(state: State, deed: Deed, target: Target) -> Target:
    count = max(queries.value(state, deed, target.count), 0)
    if target.scope is Scope.ALL and target.filters:
        target = replace(target, filters=tuple(map(_with_its_centre, target.filters)))
    return replace(target, whose=_whose(deed, target.whose), count=count)


def _with_its_centre(asked: Filter) -> Filter:
    """What hits "all on its square", or all around it, hits that mercenary too."""
    around_one = asked.other is None or asked.other.scope in queries.KNOWN
    if asked.trait is Trait.WITHIN and around_one:
        return replace(asked, compare=Compare.AT_MOST)
    return asked


def with_number(state: State, deed: Deed, effect: Effect, log: Log) -> Deed:
    """Has the player pick the number, where the effect leaves it open."""
    counts = (effect.amount, effect.target and effect.target.count)
    for amount in parts_of(counts):
        if isinstance(amount, Amount) and amount.measure is Measure.CHOSEN:
            acting, picking = resolved(state, deed, effect)
            side = acting.chooser(picking)
            numbers = [str(n) for n in range(amount.cap or _HIGHEST_NUMBER, -1, -1)]
            number = int(asking.option(log, deed, side, "number", numbers))
            told = {"source": source_of(deed), "side": side, "count": number}
            log.note(state, OWN_WORDS, "pick-number", **told)
            return replace(deed, memory=replace(deed.memory, number=number))
    return deed


def picked(
    state: State, deed: Deed, side: Side, target: Target, among: list[Card], topic: str, log: Log
) -> list[Card]:
    """Those of the cards described that the scope takes, with this player choosing."""
    scope, count = target.scope, target.count
    assert isinstance(count, int)
    if not among or scope is Scope.ALL or scope in queries.KNOWN:
        return among
    if scope in (Scope.TOP, Scope.BOTTOM):
        cards = _one_pile(deed, side, among, log)[:count]
    elif scope is Scope.RANDOM:
        cards = asking.at_random(log, deed, side, among, count)
        log.note(state, OWN_WORDS, "pick-random", source=source_of(deed), count=len(cards))
    else:
        most = len(among) if scope is Scope.ANY_NUMBER else count
        least = min(count, len(among)) if scope is Scope.CHOSEN else 0
        if target.zone is Zone.DECK:  # a search does not tell their order
            among = sorted(among, key=repr)
        cards = chosen(deed, side, topic, among, least, most, log)
    optional = scope in (Scope.UP_TO, Scope.ANY_NUMBER)
    if not optional and len(cards) < count < queries.EVERY:
        log.cite(state, partly_done(deed))
    return list(cards)


def chosen(
    deed: Deed, side: Side, topic: str, among: list[Card], least: int, most: int, log: Log
) -> tuple[Card, ...]:
    """The cards that the deed's player named beforehand, if they will do; or else by asking."""
    named = tuple([card for card in dict.fromkeys(deed.targets) if card in among])
    if deed.paying:
        named = named[:most]
    if named and side is deed.by and least <= len(named) <= most:
        return named
    return asking.cards(log, deed, side, topic, among, least, most)


def _one_pile(deed: Deed, side: Side, among: list[Card], log: Log) -> tuple[Card, ...]:
    owners = list(dict.fromkeys(card.owner for card in among))
    owner = Side(asking.option(log, deed, side, "side", owners))
    among = [card for card in among if card.owner is owner]
    suits = [suit for suit in Suit if of_suit(among, suit)]
    return of_suit(among, Suit(asking.option(log, deed, side, "suit", suits)))
