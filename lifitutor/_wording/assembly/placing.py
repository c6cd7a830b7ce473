"""Puts one clause into a draft, with the phrases that trail it."""

from dataclasses import replace as copy

from lifitutor._effects.bonus import BONUS_VERBS
from lifitutor._effects.branch import EITHER, IF, MAY
from lifitutor._game.abilities import (
    Amount,
    Condition,
    Duration,
    Effect,
    Scope,
    Timing,
    Whose,
    parts_of,
)
from lifitutor._game.terms import Compare, Measure, Occasion, Player, Span
from lifitutor._game.values import replace
from lifitutor._wording.assembly import headers, lengths, moments
from lifitutor._wording.assembly.blocks import Step
from lifitutor._wording.assembly.clauses import add_clause, narrowed, own_test, with_number
from lifitutor._wording.assembly.drafts import CardFacts
from lifitutor._wording.assembly.mentions import Mention
from lifitutor._wording.assembly.scopes import Cursor, choose_beforehand
from lifitutor._wording.assembly.sentences import (
    Clause,
    Sentence,
    clauses_of,
    looks_back,
    meaning_of,
)
from lifitutor._wording.assembly.subjects import Speaker, actor_of, is_a_players, speaks_of_a_card
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.grammar.times import A_BATTLE
from lifitutor._wording.logic import NOT_DONE
from lifitutor._wording.phrases import (
    HE,
    IMPLIED,
    ITSELF,
    ONE,
    Again,
    Article,
    Cards,
    Choice,
    Count,
    If,
    Lasts,
    Mark,
    Ranked,
    Remark,
    Said,
    Terms,
    Unless,
    When,
    Wish,
)
from lifitutor._wording.segments import Found

_OFF_THE_BOARD = ("send", "revive", "summon", "discard", "recover")
_NAMING = ("choose", "attach", "take_control", "revive", "summon")
_ANYONES = ("erase", "destroy", "shuffle", "roll", "toss")
_OWNERS = ("proprietario", "controllore", "padrone", "owner", "controller")
_PLAYERS = (
    "tu",
    "you",
    "avversario",
    "opponent",
    "proprietario",
    "controllore",
    "owner",
    "controller",
    "giocatore",
    "player",
    "they",
    "he",
)


class ClauseReader:
    def __init__(self, cursor: Cursor, sentence: Sentence, card: CardFacts) -> None:
        self.cursor, self.sentence, self.card = cursor, sentence, card
        self.draft, self.mentions = cursor.draft, cursor.draft.mentions
        self.untimed: list[Step] = []  # a length at the end of the sentence may cover these

    def read(
        self,
        clause: Clause,
        counts: list[Found],
        rest: Sentence,
        says_instead: bool = False,
        is_timed: bool = False,
    ) -> list[Step]:
        """Gives those of its effects that could still be given a length."""
        clause = narrowed(self._echoed(clause) if clause.do.is_an_echo else clause)
        draft, cursor, do = self.draft, self.cursor, clause.do
        headers.note_what_it_brings(draft, clause, self.card)
        self._check_tails(clause, says_instead)
        if isinstance(do.subject, Ranked):
            self._for_whoever(clause, do.subject, counts)
            return []
        actor, subject = self._subject(clause)
        those = self.mentions.those
        is_of_several = those and those.cards.plural and those.cards.whose is Whose.ANY
        if actor is Player.OWNER and is_of_several and not clause.found.says("quei", "those"):
            raise clause.found.refused("wording-beyond")  # they may have different owners
        if do.may and not do.stative:
            if (
                cursor.block.is_of(MAY)
                and cursor.block.steps
                and cursor.block is not cursor.floors[-1]
            ):
                cursor.leave()
            cursor.open(Effect(MAY, by=actor))
        clause, tests = own_test(self._in_battle(self._capped(clause)), self.mentions)
        outer, run, start = cursor.block, cursor.run, len(cursor.block.steps)
        cursor.those_before = self.mentions.those
        for tail in tests:
            self._trailing_condition(clause, tail)
        inner = cursor.block
        steps = add_clause(
            draft,
            inner,
            clause,
            draft.resolver(clause.found, actor),
            subject,
            counts,
            self.card.is_old,
        )
        holding = self._with_lengths(clause, steps, is_timed)
        draft.last_block, draft.last_clause = inner, clause
        self._wrap(clause, outer.steps[start:] if inner is outer else [])
        draft.last_steps = outer.steps[start:]
        if inner is outer or Mark.OTHERWISE not in map(meaning_of, rest[:2]):
            cursor.block, cursor.run = outer, [*run, draft.last_steps]
        if any(step.effect.verb in ("roll", "toss") for step in inner.steps[-len(steps) - 1 :]):
            draft.chance_block = inner
        cursor.has_clause = True
        self._note_speaker(clause, actor, bool(subject))
        return holding

    def again(self, found: Found, number: int) -> None:
        """ "Otherwise only 1"."""
        last, block = self.draft.last_clause, self.cursor.block
        if last is None or block.steps or not block.is_of(IF):
            raise found.refused("wording-not-understood")
        self.read(with_number(last, number, found), [], [])

    def _echoed(self, echo: Clause) -> Clause:
        last, by = self.draft.last_clause, echo.do.subject
        effects = last.do.effects if last else ()
        is_anybodys = not {Whose.OWN, Whose.ENEMY, Whose.THEIR} & {*parts_of(effects)}
        is_same = {(each.verb, each.by) for each in effects} == {
            (echo.do.effects[0].verb, Player.YOU)
        }
        if last is None or not (is_same and is_anybodys) or by is (last.do.subject or Player.YOU):
            raise echo.found.refused()
        return Clause(echo.found, replace(last.do, subject=by), last.tails + echo.tails, last.apart)

    def _check_tails(self, clause: Clause, says_instead: bool) -> None:
        draft, block = self.draft, self.cursor.block
        for tail in clause.tails:
            match tail.meaning:
                case Terms(fields) if (
                    "zone" in dict(fields) and tail not in clause.apart and not tail.voice
                ):
                    raise tail.refused("wording-not-understood")
                case Terms():
                    headers.add_terms(draft, tail)
                case Remark():
                    draft.remarks.append(tail)
                case Choice() | Again():
                    raise tail.refused("wording-not-understood")
                case If(is_bare=True) if not (
                    clause.do.of_card is not False and all(e.verb.holds for e in clause.do.effects)
                ):
                    raise tail.refused("wording-not-understood")
        says_instead = says_instead or any(tail.meaning is Mark.INSTEAD for tail in clause.tails)
        is_an_alternative = any(each.is_of(IF) for each in block.outwards()) or clause.trailed_by(
            If
        )
        is_of_its_grave = any(
            t.occasion in ("discarded", "buried") for t in draft.triggers
        ) and all(
            e.verb in _OFF_THE_BOARD
            and isinstance(e.target, Cards)
            and e.target.article is not Article.NONE
            for e in clause.do.effects
        )
        is_annulled = any(step.effect.verb == "annul" for step in draft.last_steps)
        if says_instead and not (
            draft.timing is Timing.INSTEAD or is_an_alternative or is_of_its_grave or is_annulled
        ):
            raise clause.found.refused("wording-beyond")

    def _capped(self, clause: Clause) -> Clause:
        """ "+1 attack (at most +3)", each time, stops once so much has been given."""
        do, caps = clause.do, [t for t in clause.trailed_by(Count) if t.meaning.how == "cap"]
        is_fixed = all(e.verb in BONUS_VERBS and e.amount == 1 for e in do.effects)
        is_its_own = do.effects[0].target == IMPLIED and do.subject in (None, ITSELF)
        repeats = self.draft.timing is not Timing.PLAIN and not self.mentions.is_prophecy
        if len(caps) != len(clause.trailed_by(Count)) or not (
            caps and is_fixed and is_its_own and repeats
        ):
            return clause
        if not caps[0].says("+"):
            raise caps[0].refused()  # of the bonus, or of the attack?
        room = Condition(Amount(Measure.GIVEN, ITSELF), Compare.LESS, caps[0].meaning.amount)
        tails = [t._replace(meaning=If((room,))) if t is caps[0] else t for t in clause.tails]
        return copy(clause, tails=tails)

    def _in_battle(self, clause: Clause) -> Clause:
        """ "Give it +2 attack in a battle" says how long, and not when."""
        is_a_deed = not clause.do.stative and (self.draft.costs or self.mentions.is_prophecy)
        if not (is_a_deed and all(effect.verb.holds for effect in clause.do.effects)):
            return clause
        battle = Lasts(Duration(Span.BATTLE))
        tails = [
            t._replace(meaning=battle) if t.meaning == If(A_BATTLE, "while") else t
            for t in clause.tails
        ]
        return copy(clause, tails=tails)

    def _for_whoever(self, clause: Clause, who: Ranked, counts: list[Found]) -> None:
        cursor, block, first = self.cursor, self.cursor.block, None
        for player, tests in ((Player.YOU, who.you), (Player.OPPONENT, who.opponent)):
            cursor.go(first.branch() if first and who.is_either else block)
            if tests:
                first = cursor.open(
                    Effect(IF, conditions=self.draft.resolver(clause.found).conditions(tests))
                )
            else:  # the card's player chooses who
                first = first or cursor.open(Effect(EITHER, amount=1))
            self.read(
                Clause(
                    clause.found, replace(clause.do, subject=player), clause.tails, clause.apart
                ),
                counts,
                [],
            )
        cursor.go(block)
        self.draft.last_block, self.draft.speaker = block, Speaker(Player.OPPONENT, "ranked")

    def _subject(self, clause: Clause) -> tuple[Player, Mention | None]:
        """Who acts, and the known card that the clause speaks of with no word for it."""
        draft, mentions, do, found = self.draft, self.mentions, clause.do, clause.found
        is_mine = found.tokens[0].voice is Voice.FIRST and do.subject is None
        if is_mine and found.says("tuo", "tuoi") and not found.says("mazzo"):
            raise found.refused()  # if "I" am its player, "your" may be the opponent's
        if isinstance(do.subject, Cards):
            headers.note_lander(draft, do.subject, found)
            if do.of_card or (do.of_card is None and not all(map(is_a_players, do.effects))):
                return Player.YOU, None
            mention = draft.resolver(found).known(do.subject)
            if mention is None or not (
                mention.is_itself
                or mention.target.scope in (Scope.OPPOSING, Scope.BEARER)
                or found.says(*_OWNERS)
            ):
                raise found.refused()
            return mentions.owner_of(mention, found), None
        if do.subject is not None:
            assert not isinstance(do.subject, Ranked)
            those = mentions.those
            if (
                do.subject is HE
                and found.says("they")
                and those
                and those.cards.plural
                and not (those.is_away or mentions.player)
            ):
                raise found.refused()  # it is the cards
            if do.subject is ONE:
                is_trap = mentions.is_prophecy and mentions.usual
                if (is_trap or mentions.player) and any(e.verb not in _ANYONES for e in do.effects):
                    raise found.refused()
                return Player.YOU, None
            player = draft.resolver(found).player(do.subject)
            is_itself = do.subject is HE and player is Player.YOU and found.says("he", "lui")
            if is_itself and do.of_card is not False and not mentions.is_prophecy:
                return player, mentions.own
            return player, None
        if not speaks_of_a_card(clause, draft.speaker, mentions):
            is_an_order = self.card.is_terse and found.voice & Voice.COMMAND
            return Player.YOU if is_an_order else actor_of(clause, draft.speaker, mentions), None
        steps = self.cursor.block.steps or draft.last_steps
        is_off = all(
            e.verb in _OFF_THE_BOARD or e.ban in ("be_revived", "be_annulled") for e in do.effects
        )
        mention = mentions.implied(
            found, not is_off, bool(steps) and steps[-1].effect.verb in _NAMING
        )
        if found.voice is Voice.THEY and mention.is_itself:
            raise found.refused()
        return Player.YOU, mention

    def _note_speaker(self, clause: Clause, actor: Player, is_of_a_card: bool) -> None:
        do, before, mentions = clause.do, self.draft.speaker, self.mentions
        is_of_a_card = is_of_a_card or (
            isinstance(do.subject, Cards) and actor is Player.YOU and do.of_card is not False
        )
        who = (mentions.subject if is_of_a_card else None) or actor
        is_same = before is not None and who == before.who and do.subject is None
        voice = before.voice if before and is_same else clause.found.voice
        if do.subject is not None and actor not in (Player.YOU, Player.BOTH):
            voice |= Voice.THIRD
        has_modal = do.may or do.must or bool(before and is_same and before.has_modal)
        sort = before.sort if before and is_same and before.sort == "choice" else "clause"
        self.draft.speaker = Speaker(who, sort, voice, has_modal, verb=do.effects[-1].verb)
        if actor is not Player.YOU:
            mentions.player = actor
        elif clause.found.says("avversario", "opponent") and not mentions.player:
            mentions.player = Player.OPPONENT

    def _trailing_condition(self, clause: Clause, tail: Found) -> None:
        draft, cursor, said = self.draft, self.cursor, tail.meaning
        conditions = draft.resolver(tail).conditions(said.conditions)
        others = [
            each
            for each in clauses_of(self.sentence)
            if not each.is_cost and each.found is not clause.found
        ]
        is_its_own = tail.tokens == clause.found.tokens
        is_when = {each.amount.measure for each in conditions} <= {Measure.TURN, Measure.PHASE}
        if is_when and draft.is_empty and draft.is_chosen and not clause.do.stative:
            draft.conditions += conditions
            return
        if said.word == "only" and (
            tail in clause.apart or (draft.is_empty and (is_its_own or not others))
        ):
            draft.conditions += conditions
            return
        earlier = [step for steps in cursor.run for step in steps if step in cursor.block.steps]
        is_shared = earlier and clause.do.stative and all(each.do.stative for each in others)
        earlier = self.card.forks.pick(tail, earlier, []) if is_shared and not is_its_own else []
        if (
            any(each.meaning is Mark.INSTEAD for each in clause.tails)
            and draft.timing is not Timing.INSTEAD
        ):
            cursor.in_place_of_the_last(tail, conditions)
        else:
            cursor.open(Effect(IF, conditions=conditions), earlier)
        if said.word == "while":
            draft.whiles.append((tail, cursor.block))

    def _with_lengths(self, clause: Clause, steps: list[Step], is_timed: bool) -> list[Step]:
        holding = [step for step in steps if lengths.can_last(step.effect)]
        tails = clause.trailed_by(Lasts)
        needs_one = any(isinstance(e, Said) and e.ban and e.provisional for e in clause.do.effects)
        if needs_one and not (tails or is_timed):
            raise clause.found.refused()
        is_one_of_several = sum(not each.is_cost for each in clauses_of(self.sentence)) > 1
        for tail in (each for each in tails if each not in clause.apart):
            is_an_object = (
                tail.says("questo")
                and tail.meaning.this_turn
                and not (holding or tail.says("in", "durante", "per", "di"))
            )  # "annulla questo turno"
            if is_an_object or (
                self.card.is_old and is_one_of_several and tail.meaning.duration.span is Span.TURNS
            ):
                raise tail.refused()
        for tail in tails:
            earlier, self.untimed = [step for step in self.untimed if not step.effect.lasts], []
            if tail.meaning.duration.span is Span.NEXT_TURN and clause.do.effects[0].ban:
                earlier = [step for step in earlier if step.effect.verb not in BONUS_VERBS]
            if earlier and holding and not self._shares_its_length(clause, tail):
                earlier = self.card.forks.pick(tail, earlier, [])
            lengths.cover(self.draft, tail, earlier + holding, self.card, is_tail=True)
        if not (tails or is_timed) and (shared := self._length_before(clause)):
            lengths.cover(self.draft, shared, holding, self.card, is_tail=True)
            return []
        if not (tails or is_timed):
            self.untimed += holding
            if clause.do.stative:
                lengths.for_its_battle(self.draft, holding)
        return [] if tails else holding

    def _length_before(self, clause: Clause) -> Found | None:
        """In "they are protected for 2 turns, but cannot attack" it goes for both."""
        last, do = self.draft.last_clause, clause.do
        goes_on = do.stative and do.subject is None and last in self.sentence and self.cursor.run
        return (
            next(iter(last.trailed_by(Lasts)), None)
            if last and goes_on and not self.card.is_old
            else None
        )

    @staticmethod
    def _shares_its_length(clause: Clause, tail: Found) -> bool:
        do = clause.do
        goes_on = (do.subject is None and do.of_card is not False) or looks_back([clause], True)
        return (
            tail in clause.apart
            or tail.meaning.duration.span is Span.TURN
            or goes_on
            or do.effects[0].target is None
        )

    def _wrap(self, clause: Clause, own: list[Step]) -> None:
        """In what its tails say: "unless…", "at the end of the turn", "if you wish"."""
        cursor = self.cursor
        for tail in clause.tails:
            if not isinstance(tail.meaning, Unless | When | Wish) or self._is_now(tail.meaning):
                continue
            if not own or any(step not in cursor.block.steps for step in own):
                raise tail.refused("wording-beyond")
            block = cursor.block
            if isinstance(tail.meaning, Unless):
                self._unless(tail, own, clause)
            elif isinstance(tail.meaning, When):
                moments.later(cursor, tail, None, own)
            else:
                cursor.open(Effect(MAY, by=self.draft.resolver(tail).player(tail.meaning.by)), own)
                self.draft.last_block = cursor.block
            cursor.block = block

    def _is_now(self, said: object) -> bool:
        """ "At the end of the battle", where that is when the ability goes off."""
        occasions = {
            each.occasion for each in (*self.draft.triggers, *getattr(said, "triggers", ()))
        }
        return (
            isinstance(said, When) and bool(self.draft.triggers) and occasions == {Occasion.FOUGHT}
        )

    def _unless(self, tail: Found, own: list[Step], clause: Clause) -> None:
        draft, block, first = self.draft, self.cursor.block, own[0]
        way_out, effect = tail.meaning.way_out, first.effect
        if clause.do.stative and not effect.lasts:
            raise tail.refused("wording-beyond")  # it would have to be paid each time
        if clause.is_a_toll:
            subject = draft.triggers[0].subject
            is_own = subject and (subject.scope is Scope.THIS or subject.whose is Whose.OWN)
            actor = Player.YOU if is_own else Player.OWNER
        elif effect.verb == "annul" and way_out.subject is not Player.YOU:
            actor = Player.OPPONENT
        elif effect.by is not Player.YOU and not tail.says(*_PLAYERS):
            actor = effect.by
        elif effect.verb in ("draw", "gain") and not tail.says(*_PLAYERS) and self.mentions.player:
            actor = self.mentions.player  # nobody pays to be denied a card
        elif effect.target and not tail.says(*_PLAYERS) and not tail.voice & Voice.SECOND:
            raise tail.refused()
        else:
            actor = draft.resolver(tail).player(way_out.subject)
        is_picked = effect.target and effect.target.scope is Scope.CHOSEN and not effect.target.zone
        if is_picked and actor is not Player.YOU and effect.by is Player.YOU:
            choose_beforehand(first, tail)
        may = block.add(Effect(MAY, by=actor), block.steps.index(first))
        add_clause(
            draft, may.branch(), Clause(tail, way_out), draft.resolver(tail, actor), None, [], False
        )
        self.cursor.open(Effect(IF, conditions=NOT_DONE), own)
