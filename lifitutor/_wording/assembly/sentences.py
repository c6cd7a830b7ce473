"""Groups a run of segments into sentences, and gives each clause the phrases that trail it."""

from dataclasses import dataclass, field
from dataclasses import replace as copy
from itertools import pairwise, takewhile

from lifitutor._effects.annul import ANNUL
from lifitutor._game.abilities import (
    Amount,
    Annullable,
    Condition,
    Confined,
    Effect,
    Filter,
    Piece,
    Scope,
    Timing,
    Trigger,
    Whose,
    parts_of,
)
from lifitutor._game.terms import Ban, Measure, Occasion, Player, Source, Stat, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.grammar.triggers import as_subject
from lifitutor._wording.logic import opposite
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    ITSELF,
    Article,
    Cards,
    Choice,
    Count,
    Do,
    If,
    Lasts,
    Mark,
    Narrowing,
    Pay,
    Ranked,
    Remark,
    Terms,
    Tested,
    Unless,
    When,
    Wish,
)
from lifitutor._wording.segments import Found

_PAUSES = (Mark.COMMA, Mark.BRACKET, Mark.INSTEAD, Mark.ALSO)
_CHANCE = (Measure.RESULT, Measure.HEADS)
_TOLLS: dict[Ban | None, tuple[Occasion, Annullable]] = {
    Ban.ATTACK: (Occasion.ATTACKS, Annullable.BATTLE),
    Ban.MOVE: (Occasion.MOVES, Annullable.MOVE),
}
PRICES = ("discard", "sacrifice", "erase", "send", "exhaust")
TO_SUMMON = Terms((("timing", Timing.TO_SUMMON),))
MOMENTS = (Occasion.TURN_STARTS, Occasion.TURN_ENDS)


@dataclass(eq=False)
class Clause:
    """`apart` are those of its `tails` that a comma or a bracket sets off."""

    found: Found
    do: Do
    tails: list[Found] = field(default_factory=list)
    apart: list[Found] = field(default_factory=list)
    is_cost: bool = False
    is_a_toll: bool = False  # it annuls an attack or a move that is not paid for

    def trailed_by(self, sort: type) -> list[Found]:
        return [tail for tail in self.tails if isinstance(tail.meaning, sort)]


Item = Clause | Found
Sentence = list[Item]


def meaning_of(item: Item) -> object:
    return item.do if isinstance(item, Clause) else item.meaning


def clauses_of(sentence: Sentence) -> list[Clause]:
    return [item for item in sentence if isinstance(item, Clause)]


def first_found(sentence: Sentence) -> Found:
    return sentence[0].found if isinstance(sentence[0], Clause) else sentence[0]


def every_meaning(sentence: Sentence) -> list[object]:
    tails = [tail.meaning for clause in clauses_of(sentence) for tail in clause.tails]
    return [*map(meaning_of, sentence), *tails]


def opening_of(sentence: Sentence) -> Sentence:
    """Up to its first clause, and with it."""
    clauses = clauses_of(sentence)
    return sentence[: sentence.index(clauses[0]) + 1] if clauses else sentence


def looks_back(sentence: Sentence, also_implied: bool) -> bool:
    """Whether its first clause, or what leads to it, speaks of something said before."""
    clauses, opening = clauses_of(sentence), opening_of(sentence)
    meanings = tuple(every_meaning(opening))
    do = clauses[0].do if clauses else None
    parts = (
        [do.subject, do.effects[0], *meanings[: len(opening) - 1], *meanings[len(opening) :]]
        if do
        else list(meanings)
    )
    for part in parts_of(tuple(parts)):
        if isinstance(part, Cards):
            is_definite = part.article is Article.THE and not (
                part.plural or part.filters or part.aimed or part.zone
            )
            if (
                part.article in (Article.IT, Article.THAT)
                or part.headless
                or is_definite
                or part.scope is Scope.REST
                or part.zone is Zone.THOSE
            ):
                return True
            if (
                part.article is Article.IMPLIED
                and also_implied
                and not (do and isinstance(do.subject, Cards))
            ):
                return True
        elif (
            part is HE
            or part is Player.OWNER
            or part is Measure.THAT_MANY
            or part is Measure.RESULT
            or part is Measure.HEADS
            or part is Measure.SQUARE
        ):
            return True
    return bool(
        also_implied
        and do
        and do.subject is None
        and do.of_card is None
        and clauses[0].found.voice & (Voice.THIRD | Voice.THEY)
    )


def measures_of(tree: object) -> set[Measure]:
    return {part.measure for part in parts_of(tree) if isinstance(part, Amount)}


def is_of_chance(meaning: object) -> bool:
    return isinstance(meaning, If) and not measures_of(meaning).isdisjoint(_CHANCE)


def is_a_moment(when: When) -> bool:
    """It names one time to come, and not every time that something happens."""
    return when.word == "next" or (when.word == "when" and when.triggers[0].occasion in MOMENTS)


def sentences_of(run: list[Found]) -> list[Sentence]:
    pieces: list[list[Found]] = [[]]
    is_choosing = False
    for found in run:
        meaning = found.meaning
        is_choosing = is_choosing or isinstance(meaning, Choice)
        if meaning is Mark.BULLET and is_choosing:
            if not pieces[-1]:
                pieces.pop()
            pieces[-1].append(found._replace(meaning=Mark.OR))
        elif meaning in (Mark.STOP, Mark.BULLET):
            pieces += [[]] if pieces[-1] else []
        else:
            pieces[-1].append(found)
    pieces = _with_afterthoughts([piece for piece in pieces if piece])
    for piece in pieces:
        _check_brackets(piece, run[0])
        _check_also(piece)
    return [each for piece in pieces for each in _divided(_with_tails(piece))]


def _with_afterthoughts(pieces: list[list[Found]]) -> list[list[Found]]:
    """ "Not for specials." and "Max 3." say more of the sentence before."""
    joined = pieces[:1]
    for piece in pieces[1:]:
        said = [found.meaning for found in piece if found.meaning is not Mark.BRACKET]
        if said and all(isinstance(each, Narrowing | Count) for each in said):
            joined[-1] = [*joined[-1], piece[0]._replace(meaning=Mark.COMMA), *piece]
        elif len(said) == 1 and isinstance(said[0], Do) and said[0].stative:
            joined.append([found for found in piece if found.meaning is not Mark.BRACKET])
        else:
            joined.append(piece)
    return joined


def _check_also(piece: list[Found]) -> None:
    """ "Anche se" is "even if", and "anche nel suo turno" sets no condition."""
    for link, found in pairwise(piece):
        if link.meaning is Mark.AND and link.says("anche") and isinstance(found.meaning, If):
            raise found.refused()


def _check_brackets(piece: list[Found], first: Found) -> None:
    """In "draw a card (discard a card)" the second effect may be a cost, or an explanation."""
    for bracket, found in pairwise(piece):
        opens = bracket.meaning is Mark.BRACKET and bracket.says("(") and bracket is not first
        if opens and isinstance(found.meaning, Do) and found.voice is not Voice.GERUND:
            raise found.refused("wording-aside")


_STATES = {
    Occasion.ATTACKS: Trait.ATTACKING,
    Occasion.ATTACKED: Trait.DEFENDING,
    Occasion.FIGHTS: Trait.FIGHTING,
}


def _with_states(piece: list[Found]) -> list[Found]:
    """ "When it attacks it has +2 attack" says how things are, and waits for nothing."""
    meanings = [found.meaning for found in piece]
    clauses = [each for each in meanings if isinstance(each, Do)]
    is_a_state = clauses and all(
        do.stative or (do.of_card and any(each.stative for each in clauses)) for do in clauses
    )
    if not is_a_state or any(isinstance(each, Lasts) for each in meanings):
        return piece
    changed, moves = [], {}
    for found in piece:
        when = found.meaning
        subject = (
            when.triggers[0].subject
            if isinstance(when, When)
            and len(when.triggers) == 1
            and (when.word != "only" or found is piece[-1])
            else None
        )
        if isinstance(subject, Cards) and (
            subject.article in (Article.IMPLIED, Article.SELF, Article.IT)
            or subject.scope in (Scope.THIS, Scope.BEARER)
        ):
            (trigger,) = when.triggers
            near = clauses[-1:] if found is piece[-1] else clauses
            if trigger.occasion is Occasion.MOVES and all(
                e.stat in (Stat.MOVE, Stat.DICE) or e.knack for do in near for e in do.effects
            ):
                mover = ITSELF if subject.article is Article.IT else subject
                moves = {
                    do: replace(do, subject=mover, of_card=True)
                    for do in near
                    if do.subject in (None, Player.YOU) and len(clauses) == 1
                }
                continue
            if trigger.occasion is Occasion.LOSES and [
                e.ban for do in near for e in do.effects
            ] == [Ban.BE_DESTROYED]:
                spared = replace(near[0].effects[0], sources=(Source.BATTLE,))
                moves = {near[0]: replace(near[0], effects=(spared,))}
                continue
            if trigger.occasion in _STATES:
                facing = (Filter(Trait.FACING, other=trigger.other),) if trigger.other else ()
                state = (
                    ()
                    if facing and trigger.occasion is Occasion.FIGHTS
                    else (Filter(_STATES[trigger.occasion]),)
                )
                tested = Tested(Scope.ALL, subject=subject, test=Cards(filters=state + facing))
                found = found._replace(
                    meaning=If((Condition(Amount(Measure.CARDS, tested)),), "while")
                )
        changed.append(found)
    while changed and changed[0].meaning in (Mark.COMMA, Mark.COLON):
        del changed[0]
    return [found._replace(meaning=moves.get(found.meaning, found.meaning)) for found in changed]


def _unless(found: Found) -> If:
    """The "non" of "a meno che non" does not deny, so the test as parsed is the one wanted."""
    tests = found.meaning.conditions
    if not found.says("non"):
        tests = opposite(tests)
    elif len(tests) > 1 or tests[0].alternative or found.says("nessun", "nessuna", "nessuno"):
        tests = None
    if not tests:
        raise found.refused()
    return If(tests)


def _as_item(found: Found) -> Item:
    meaning = found.meaning
    if isinstance(meaning, Pay):
        said = (*[TO_SUMMON] * meaning.to_summon, *meaning.cost.asides)
        terms = [found._replace(meaning=each) for each in said]
        return Clause(
            found,
            replace(meaning.cost, subject=meaning.cost.subject or Player.YOU),
            terms,
            is_cost=True,
        )
    if isinstance(meaning, If) and meaning.word == "unless":
        return found._replace(meaning=_unless(found))
    if not isinstance(meaning, Do):
        return found
    asides = [found._replace(meaning=aside) for aside in meaning.asides]
    is_cost = meaning.subject is None and found.voice is Voice.GERUND
    return Clause(found, meaning, asides, is_cost=is_cost)


def _with_tails(piece: list[Found]) -> Sentence:
    items = list(map(_as_item, piece := _with_states(piece)))
    if any(isinstance(found.meaning, Pay) and found.meaning.to_summon for found in piece):
        for clause in clauses_of(items):
            clause.is_cost = clause.is_cost or (not clause.do.stative and not clause.tails)
    sentence: Sentence = []
    at = 0
    while at < len(items):
        sentence.append(item := items[at])
        at += 1
        if isinstance(item, Clause):
            at += _give_tails(item, items[at:], is_first=len(clauses_of(sentence)) == 1)
    return _for_each_player(
        _with_costs_first(_with_triggers_first(_with_a_toll(_with_a_price(sentence))))
    )


def _with_a_price(sentence: Sentence) -> Sentence:
    """ "Pay this and get that" and "you may discard this and do that" give nothing unpaid."""
    clauses = clauses_of(sentence)
    if len(clauses) < 2 or clauses[0].do.subject not in (None, Player.YOU):
        return sentence
    price, gain = clauses[:2]
    link = sentence[at := sentence.index(price) + 1]
    is_offered = price.do.may or price.found.says("paga", "pago", "spendi", "pay", "spend")
    is_a_price = all(effect.verb in PRICES[:3] for effect in price.do.effects)
    is_a_gain = not gain.is_cost and gain.do.effects[0].verb not in PRICES
    is_joined = meaning_of(link) is Mark.AND and sentence[at + 1] is gain
    if isinstance(link, Found) and is_offered and is_a_price and is_a_gain and is_joined:
        sentence[at] = link._replace(meaning=Mark.IN_ORDER_TO)
    return sentence


def _with_a_toll(sentence: Sentence) -> Sentence:
    """ "It cannot attack unless you pay" becomes "when it attacks, annul that unless you pay"."""
    clause = sentence[0]
    if len(sentence) > 1 or not isinstance(clause, Clause) or not clause.trailed_by(Unless):
        return sentence
    (effect, *others), who = clause.do.effects, clause.do.subject or IMPLIED
    if who is Player.OPPONENT:
        who = Cards(Scope.ALL, Whose.ENEMY, piece=Piece.MERCENARY, article=Article.NONE)
    is_plain = effect == Effect(effect.verb, ban=effect.ban) and len(clause.tails) == 1
    is_paid = clause.tails[0].meaning.way_out.effects[0].verb in PRICES if is_plain else False
    if others or effect.ban not in _TOLLS or not is_paid or not isinstance(who, Cards):
        return sentence
    occasion, sort = _TOLLS[effect.ban]
    when = When((Trigger(occasion, as_subject(who)),), "whenever")
    annul = Do((Effect(ANNUL, only=Confined(sort)),), Player.YOU)
    return [clause.found._replace(meaning=when), copy(clause, do=annul, is_a_toll=True)]


def _give_tails(clause: Clause, rest: Sentence, is_first: bool) -> int:
    """Gives how many of the segments after it trail it."""
    between = [
        each
        for each in takewhile(lambda item: isinstance(item, Found), rest)
        if isinstance(each, Found)
    ]
    following = clauses_of(rest)[:1]
    is_last = not following or following[0].is_cost or clause.is_cost
    count = _trailing(between, is_last)
    is_joined = any(isinstance(each.meaning, Mark | Remark) for each in between)
    if count == len(between) and not (is_last or is_joined):
        raise following[0].found.refused("wording-unjoined")
    if clause.is_cost and following and is_first:
        return 0
    is_apart = False
    for found in between[:count]:
        if found.meaning in (Mark.COMMA, Mark.BRACKET):
            is_apart = True
        else:
            clause.tails.append(found)
            clause.apart += [found] * is_apart
    return count


def _trailing(between: list[Found], is_last: bool) -> int:
    """How many of the segments between two clauses go with the first."""
    meanings = [found.meaning for found in between]
    link = next(
        (i for i, each in enumerate(meanings) if isinstance(each, Mark) and each not in _PAUSES),
        None,
    )
    if is_last:
        says_more = link is not None and all(
            isinstance(each, Mark | Terms | Lasts) for each in meanings[link:]
        )
        return link or 0 if link is not None and not says_more else _before_a_link(meanings)
    leads = next(
        (
            i
            for i, each in enumerate(meanings)
            if is_of_chance(each) or isinstance(each, Choice | Wish)
        ),
        None,
    )
    if link is not None and (leads is None or link < leads or meanings[link] is Mark.OTHERWISE):
        comma = meanings.index(Mark.COMMA) if Mark.COMMA in meanings[:link] else link
        opens = meanings[link] is Mark.COLON and any(
            isinstance(m, If | When) for m in meanings[comma:link]
        )
        return comma if opens else link
    inside = False
    for index, found in enumerate(between):
        inside = found.says("(") if found.meaning is Mark.BRACKET else inside
        if not inside and (found.meaning is Mark.COMMA or index == leads):
            return index
    return len(between)


def _before_a_link(meanings: list[object]) -> int:
    return next(
        (i for i, each in enumerate(meanings) if isinstance(each, Mark) and each not in _PAUSES),
        len(meanings),
    )


def _with_triggers_first(sentence: Sentence) -> Sentence:
    """A trigger at the end covers the sentence, where it can mean nothing less."""
    clauses = [clause for clause in clauses_of(sentence) if not clause.is_cost]
    for clause in clauses:
        for tail in list(clause.tails):
            meaning = tail.meaning
            if not (
                isinstance(meaning, When)
                or (isinstance(meaning, Terms) and "timing" in dict(meaning.fields))
            ):
                continue
            if (
                isinstance(meaning, When)
                and is_a_moment(meaning)
                and (len(clauses) > 1 or sentence[0] is not clause)
            ):
                continue
            if (
                isinstance(meaning, When)
                and meaning.triggers[0].occasion is Occasion.LEAVES
                and clause is not clauses[0]
            ):
                continue  # "…but banish it when it leaves play"
            is_for_all = len(clauses) == 1 or (clause is clauses[-1] and tail in clause.apart)
            if not is_for_all or (
                clause.do.stative
                and isinstance(meaning, Terms)
                and tail not in clause.apart
                and not tail.says("sempre", "always")
            ):
                raise tail.refused("wording-partial")
            if isinstance(meaning, When) and is_a_moment(meaning):
                continue
            clause.tails.remove(tail)
            sentence.insert(
                0,
                tail._replace(meaning=replace(meaning, trails=clause.do))
                if isinstance(meaning, When)
                else tail,
            )
    return sentence


def _with_costs_first(sentence: Sentence) -> Sentence:
    """ "You may A by paying B" becomes "you may pay B to A"."""
    clauses = clauses_of(sentence)
    costs = [clause for clause in clauses if clause.is_cost]
    if (
        not costs
        or len(costs) == len(clauses)
        or any(t.meaning == TO_SUMMON for t in costs[0].tails)
    ):
        return sentence
    main = next(clause for clause in clauses if not clause.is_cost)
    for clause in clauses[: clauses.index(costs[-1])]:
        if clause.do.subject not in (None, Player.YOU) and isinstance(clause.do.subject, Player):
            raise costs[-1].found.refused()
    if main.do.may and not main.do.stative:
        main.do, costs[0].do = replace(main.do, may=False), replace(costs[0].do, may=True)
    rest = [item for item in sentence if item not in costs]
    while meaning_of(rest[-1]) in (Mark.AND, Mark.COMMA, Mark.BRACKET):
        rest.pop()
    paid: Sentence = []
    for cost in costs:
        paid += [cost, cost.found._replace(meaning=Mark.AND)]
    paid[-1] = costs[-1].found._replace(meaning=Mark.IN_ORDER_TO)
    at = rest.index(main)
    while at and meaning_of(rest[at - 1]) in (Mark.AND, Mark.COMMA, Mark.COLON, Mark.BRACKET):
        at -= 1
        del rest[at]
    return [*rest[:at], *paid, *rest[at:]]


def _divided(sentence: Sentence) -> list[Sentence]:
    """A second trigger begins a second ability."""
    for at, item in enumerate(sentence):
        meaning = meaning_of(item)
        begins = isinstance(meaning, When) and not is_a_moment(meaning)
        begins = begins or (
            isinstance(meaning, Terms) and not {"timing", "limit"}.isdisjoint(dict(meaning.fields))
        )
        before = sentence[:at]
        if (
            begins
            and any(not clause.is_cost for clause in clauses_of(before))
            and clauses_of(sentence[at:])
        ):
            while meaning_of(before[-1]) in (Mark.AND, Mark.COMMA, Mark.SEMICOLON, Mark.COLON):
                before.pop()
            if isinstance(before[-1], Clause) and (
                isinstance(meaning, When)
                or meaning_of(sentence[at - 1]) in (Mark.AND, Mark.SEMICOLON, Mark.COLON)
            ):
                return [before, *_divided(sentence[at:])]
    return [sentence]


def _for_each_player(sentence: Sentence) -> Sentence:
    """ "Target player discards, then draws" is a choice between you doing both and the opponent."""
    clauses = clauses_of(sentence)
    first = next((c for c in clauses if c.do.subject == Ranked((), (), True)), None)
    if first is None:
        return sentence
    following = clauses[clauses.index(first) + 1 :]
    theirs = list(
        takewhile(lambda c: c.do.subject is None and c.found.voice & Voice.THIRD, following)
    )
    start, end = sentence.index(first), sentence.index((first, *theirs)[-1]) + 1
    if not theirs or Mark.OR in every_meaning(sentence[start:end]):
        return sentence

    def done_by(player: Player) -> Sentence:
        return [
            copy(item, do=replace(item.do, subject=player)) if isinstance(item, Clause) else item
            for item in sentence[start:end]
        ]

    begin, choice, otherwise, close = (
        first.found._replace(meaning=each) for each in (Mark.BEGIN, Choice(), Mark.OR, Mark.END)
    )
    both = [*done_by(Player.YOU), otherwise, *done_by(Player.OPPONENT)]
    return [*sentence[:start], begin, choice, *both, close, *sentence[end:]]
