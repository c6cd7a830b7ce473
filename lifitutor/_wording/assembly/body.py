"""Reads one sentence into a draft: what each condition, choice and duration covers."""

from lifitutor._effects.branch import EITHER, IF, MAY
from lifitutor._effects.later import LATER
from lifitutor._game.abilities import Amount, Condition, Duration, Effect, Scope, Timing, Whose
from lifitutor._game.terms import Compare, Measure, Occasion, Player, Span
from lifitutor._game.values import replace
from lifitutor._wording.assembly import headers
from lifitutor._wording.assembly.blocks import Block, Step
from lifitutor._wording.assembly.clauses import add_clause, own_test
from lifitutor._wording.assembly.costs import take_costs
from lifitutor._wording.assembly.drafts import Draft
from lifitutor._wording.assembly.durations import can_last, give_length
from lifitutor._wording.assembly.mentions import Mention
from lifitutor._wording.assembly.resolving import Resolver
from lifitutor._wording.assembly.sentences import (
    Clause,
    Item,
    Sentence,
    is_a_moment,
    is_of_chance,
    looks_back,
    meaning_of,
    measures_of,
)
from lifitutor._wording.assembly.subjects import Speaker, actor_of, speaks_of_a_card
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.logic import opposite
from lifitutor._wording.phrases import (
    Cards,
    Choice,
    Count,
    If,
    Lasts,
    Mark,
    Remark,
    Terms,
    Unless,
    When,
    Wish,
)
from lifitutor._wording.segments import Found

DONE = (Condition(Amount(Measure.DONE)),)
NOT_DONE = (Condition(Amount(Measure.DONE), Compare.EQUAL, 0),)
_JOINS = {Mark.AND, Mark.THEN}


class SentenceReader:
    """`floors` are the blocks that a semicolon goes back to."""

    def __init__(self, draft: Draft, sentence: Sentence, card: headers.CardFacts) -> None:
        self.draft, self.mentions, self.sentence, self.card = draft, draft.mentions, sentence, card
        self.block = draft.root
        self.floors = [draft.root]
        self.links: set[Mark] = set()
        self.speaker: Speaker | None = None
        self.counts: list[Found] = []
        self.lasts: Found | None = None
        self.timed: list[Step] = []
        self.run: list[list[Step]] = []  # the steps of each clause so far
        self.has_clause = False

    def read(self) -> None:
        draft, mentions = self.draft, self.mentions
        if not draft.is_empty:
            mentions.subject = None if mentions.subject is not mentions.usual else mentions.subject
            if looks_back(self.sentence, mentions.is_prophecy) and draft.last_block:
                self.block = next(b for b in draft.last_block.outwards() if not b.is_of(EITHER))
        elif draft.last_block:
            self.block = draft.last_block
        self.speaker = draft.speaker if draft.is_empty else None
        for at, item in enumerate(self.sentence):
            self.rest = self.sentence[at + 1 :]
            if isinstance(item, Clause):
                self._clause(item)
            elif isinstance(item.meaning, Mark):
                self._mark(item)
            else:
                self._lead(item)
        self._finish()

    def _finish(self) -> None:
        last = self.sentence[-1]
        found = last.found if isinstance(last, Clause) else last
        if (
            self.counts
            or len(self.floors) > 1 + self.has_gate
            or self.links & (_JOINS | {Mark.OR, Mark.OTHERWISE, Mark.IN_ORDER_TO})
        ):
            raise found.refused("wording-unfinished")
        if self.lasts:
            headers.time_the_whole(self.draft, self.lasts, self.timed, self.card)
        if not self.has_clause:
            self.draft.last_block, self.draft.speaker = self.block, self.speaker

    has_gate = False
    rest: Sentence = []

    def resolver(self, found: Found, actor: Player = Player.YOU) -> Resolver:
        rolled = any(step.effect.verb == "roll" for step in self.draft.root.every_step())
        return Resolver(self.mentions, found, actor, rolled)

    def _open(self, effect: Effect, steps: list[Step] | None = None) -> Step:
        step = self.block.add(effect, self.block.steps.index(steps[0]) if steps else None)
        step.before = (self.mentions.those, len(self.mentions.said))
        self.block, self.run = step.branch(steps), []
        self.links.clear()
        return step

    def _instead_of(self, step: Step) -> None:
        """What follows happens only if what is in this step does not."""
        those, count = step.before
        assert those is None or isinstance(those, Mention)
        self.mentions.those = those
        for mention in self.mentions.said[count:]:
            mention.elsewhere = mention.step is not None or mention.elsewhere
        if self.mentions.subject and self.mentions.subject.step is None:
            self.mentions.subject = self.mentions.subject

    def _another_branch(self, step: Step) -> None:
        self._instead_of(step)
        self.block, self.run = step.branch(), []

    def _within_reach(self) -> list[Block]:
        """From the inmost block that is open, or was at the end of the last sentence."""
        start = (
            self.block
            if self.has_clause or self.block is not self.draft.root
            else self.draft.last_block or self.block
        )
        blocks = list(start.outwards())
        return blocks[: blocks.index(self.floors[-1]) + 1] if self.floors[-1] in blocks else blocks

    def _mark(self, found: Found) -> None:
        mark, following = found.meaning, next(map(meaning_of, self.rest), None)
        match mark:
            case Mark.BEGIN:
                self.floors.append(self.block)
                self.links.clear()
                return
            case Mark.END:
                if len(self.floors) < 2:
                    raise found.refused()
                self.block = self.floors.pop()
            case Mark.AT_WILL:
                self.draft.is_at_will = True
            case Mark.OTHERWISE:
                self._otherwise(found)
            case Mark.OR:
                self._or(found)
            case Mark.COLON if not self.has_clause or self.block.steps == []:
                self._after_a_heading()
            case Mark.COLON | Mark.IN_ORDER_TO:
                self._after_a_price(found)
            case Mark.SEMICOLON if following not in (Mark.OTHERWISE, Mark.OR):
                self._semicolon(found, following)
            case Mark.THEN if (
                self.block.is_of(EITHER)
                and Mark.SEMICOLON not in self.links
                and self.block.owner
                and not self.block.owner.is_announced
            ):
                self.block = self.block.owner.block
            case Mark.THEN | Mark.AND if (
                not (self.has_clause or self.block.owner) and self.draft.is_empty
            ):
                raise found.refused("wording-not-understood")
        self.links.add(mark)

    def _after_a_heading(self) -> None:
        if self.speaker:
            self.speaker = self.speaker._replace(before_a_colon=True)
        if self.draft.is_empty and self.block.is_of(IF) and not self.has_gate:
            self.floors.append(self.block)
            self.has_gate = True
        if (
            self.lasts
            and self.draft.is_empty
            and headers.is_a_heading(self.draft, self.lasts, self.card)
        ):
            self.lasts = None

    def _after_a_price(self, found: Found) -> None:
        """What comes before is paid, or must be done, for what follows."""
        taken = take_costs(self.draft, self.block, whole=True)
        if taken is not None:
            self.block, self.run = taken, []
            self._after_a_heading()
        elif found.meaning is Mark.IN_ORDER_TO or (
            self.block.is_of(MAY) and self.block.steps[-1].is_payable
        ):
            if (
                self.speaker
                and self.speaker.who is not Player.YOU
                and not self.speaker.has_modal
                and isinstance(self.speaker.who, Player)
            ):
                raise found.refused()
            if self.block.is_of(MAY) and self.block.owner:
                self.block = self.block.owner.block
            self._open(Effect(IF, conditions=DONE))

    def _semicolon(self, found: Found, following: object) -> None:
        goes_on = following is not Mark.THEN and not isinstance(following, If)
        if (
            goes_on
            and self.block.is_of(EITHER)
            and self.block.owner
            and self.block.owner.is_announced
        ):
            if not any(meaning_of(item) is Mark.OR for item in self.sentence):
                self._another_branch(self.block.owner)
            return
        if goes_on and not self.card.is_old:
            if (taken := take_costs(self.draft, self.block, whole=False)) is not None:
                self.block = taken
                return
            if self.block.is_of(MAY) and self.block.steps and self.block.steps[-1].is_payable:
                self._after_a_price(found)
                return
        is_dependent = isinstance(following, If) and (
            is_of_chance(following) or Measure.DONE in measures_of(following)
        )
        if not (
            is_dependent or (goes_on and (looks_back(self.rest, True) or self.block.is_of(MAY)))
        ):
            self.block, self.run = self.floors[-1], []
            self.speaker = None if following is Mark.THEN else self.speaker

    def _otherwise(self, found: Found) -> None:
        for block in self._within_reach():
            step = block.owner
            if step and step.effect.verb is IF and len(step.branches) == 1:
                if block is self.floors[-1] and self.has_gate:
                    self.floors.pop()
                    self.has_gate = False
                self._another_branch(self._with_its_table(step))
                return
        if self.draft.is_empty:
            raise found.refused()
        self._if_done(NOT_DONE)

    def _with_its_table(self, step: Step) -> Step:
        """After "on 1 A, on 2 B", "otherwise" is for the results that neither names."""
        steps = step.block.steps
        while (at := steps.index(step)) and is_of_chance(If(step.effect.conditions)):
            earlier = steps[at - 1]
            if not (
                earlier.effect.verb is IF
                and is_of_chance(If(earlier.effect.conditions))
                and len(earlier.branches) == 1
            ):
                break
            innermost = step if not step.block.owner or step.block.steps is steps else step
            earlier.branch([step])
            self._innermost = getattr(self, "_innermost", None) or innermost
            step = earlier
        found, self._innermost = getattr(self, "_innermost", None) or step, None
        return found

    def _or(self, found: Found) -> None:
        for block in self._within_reach():
            if block.is_of(EITHER) and block.owner:
                if block.steps:
                    self._another_branch(block.owner)
                return
        if not self.run and self.block.steps == [] or not self.has_clause:
            if self.draft.is_empty or self.has_clause:
                raise found.refused()
            self.run = [list(self.draft.root.steps)]
            self.block = self.draft.root
        run = [step for steps in self.run for step in steps if step in self.block.steps]
        if len(self.run) > 1:
            last = [step for step in self.run[-1] if step in self.block.steps]
            run = last if self.run_is_led else self.mentions.forks.pick(found, run, last)
        if not run:
            raise found.refused()
        actor = (
            self.speaker.who
            if self.speaker
            and self.speaker.sort == "clause"
            and isinstance(self.speaker.who, Player)
            else Player.YOU
        )
        mentioned = [m for m in self.mentions.said if m.step in run]
        step = self._open(Effect(EITHER, amount=1, by=actor), run)
        step.before = (self.those_before, len(self.mentions.said) - len(mentioned))
        self._another_branch(step)

    run_is_led = False
    those_before: Mention | None = None

    def _if_done(self, conditions: tuple[Condition, ...]) -> None:
        block = self._within_reach()[0]
        last = block.owner
        if (
            last
            and last.effect.verb is IF
            and len(last.branches) == 1
            and opposite(last.effect.conditions) == conditions
        ):
            self._another_branch(last)
            return
        if (
            last
            and block is not self.floors[-1]
            and (block.is_of(MAY) or (block.is_of(EITHER) and not last.is_announced))
        ):
            block = last.block
            if conditions == NOT_DONE:
                self._instead_of(last)
        self.block = block
        self._open(Effect(IF, conditions=conditions))

    def _if(self, found: Found) -> None:
        condition: If = found.meaning
        if (
            condition.conditions in (DONE, NOT_DONE)
            and self.block.steps + [*self.draft.root.steps]
            and (self.block.steps or not self.block.owner)
        ):
            self._if_done(condition.conditions)
            return
        if condition.word == "only" and self.draft.is_empty:
            self.draft.conditions += self.resolver(found).conditions(condition.conditions)
            return
        sibling = None
        if self.block.steps or not self.block.owner:
            sibling = self._close_for(condition)
        conditions = self.resolver(found).conditions(condition.conditions)
        if (
            sibling
            and len(sibling.branches) == 1
            and opposite(sibling.effect.conditions) == conditions
        ):
            self._another_branch(sibling)
            return
        if (
            any(meaning_of(item) is Mark.INSTEAD for item in self._own_items())
            and self.draft.timing is not Timing.INSTEAD
            and not (sibling and is_of_chance(condition))
        ):
            self._in_place_of_the_last(found, conditions)
        else:
            self._open(Effect(IF, conditions=conditions))
        if condition.word == "while":
            self.draft.whiles.append((found, self.block))
        first = condition.conditions[0].amount
        is_theirs = Whose.ENEMY in (first.whose, first.target and first.target.whose)
        if is_theirs and not found.says("hai", "ho", "you", "ci", "c", "there"):
            self.speaker, self.mentions.player = (
                Speaker(Player.OPPONENT, "condition"),
                Player.OPPONENT,
            )

    def _own_items(self) -> list[Item]:
        """Up to the clause that a condition leads to, with that clause's tails."""
        items: list[Item] = []
        for item in self.rest:
            if isinstance(item, Clause):
                return items + list(item.tails)
            items.append(item)
        return items

    def _close_for(self, condition: If) -> Step | None:
        """Goes to the block where this condition belongs. Gives the one that it stands beside."""
        reach = self._within_reach()
        if is_of_chance(condition) and self.draft.chance_block in reach:
            home = self.draft.chance_block
        elif self.links & _JOINS and Mark.SEMICOLON not in self.links and self.has_clause:
            return None
        else:
            open_ifs = [
                b.owner.block
                for b in reach[:-1]
                if b.owner and b.is_of(IF) and b.owner.effect.conditions != DONE
            ]
            home = open_ifs[0] if open_ifs else self.block
        assert home is not None
        self.block = home
        last = home.steps[-1] if home.steps else None
        if last is None or last.effect.verb is not IF:
            return None
        if is_of_chance(condition) or Mark.THEN not in self.links:
            self._instead_of(last)
        return last

    def _in_place_of_the_last(self, found: Found, conditions: tuple[Condition, ...]) -> None:
        """ "A. If so, B instead"."""
        from lifitutor._effects.choose import CHOOSE
        from lifitutor._wording.assembly.mentions import THOSE

        steps = [step for step in self.draft.last_steps if step in self.block.steps]
        if not steps:
            raise found.refused()
        first, mentions = steps[0], self.mentions
        picked = next((m for m in mentions.said if m.step is first), None)
        if (
            picked
            and first.effect.target
            and Scope.THOSE
            in [
                p
                for p in __import__("lifitutor._game.abilities", fromlist=["parts_of"]).parts_of(
                    conditions
                )
                if isinstance(p, Scope)
            ]
        ):
            if first.effect.verb in ("draw", "discard"):
                raise found.refused()
            picked.step = self.block.add(
                Effect(CHOOSE, first.effect.target, by=first.effect.by),
                self.block.steps.index(first),
            )
            picked.is_away, first.effect = False, replace(first.effect, target=THOSE)
        elif picked:
            picked.elsewhere = True
        step = self._open(Effect(IF, conditions=conditions), steps)
        self.block = step.branch()
        step.branches.reverse()
        self.draft.replaced = steps

    def _lead(self, found: Found) -> None:
        meaning = found.meaning
        match meaning:
            case If():
                self._if(found)
            case When():
                self._when(found)
            case Terms():
                headers.add_terms(self.draft, found)
            case Lasts():
                if self.lasts:
                    headers.time_the_whole(self.draft, self.lasts, self.timed, self.card)
                self.lasts, self.timed = found, []
            case Count():
                self.counts.append(found)
            case Wish(by):
                self._open(Effect(MAY, by=self.resolver(found).player(by)))
            case Choice(by, count):
                by = self.resolver(found).player(by)
                self._open(Effect(EITHER, amount=count, by=by)).is_announced = True
                self.speaker = (
                    Speaker(by, "clause", has_modal=True) if by is not Player.YOU else self.speaker
                )
            case Remark():
                self.draft.remarks.append(found)
            case _:
                raise found.refused("wording-not-understood")

    def _when(self, found: Found) -> None:
        when: When = found.meaning
        lasts = self.lasts if self.lasts and not self.timed else None
        if not headers.is_for_later(self.draft, when, lasts, Mark.LATER in self.links, self.card):
            self.speaker = headers.add_trigger(self.draft, found, self.card)
            return
        self._later(found, lasts)
        self.lasts = None if lasts else self.lasts

    def _later(self, found: Found, lasts: Found | None, steps: list[Step] | None = None) -> None:
        when: When = found.meaning
        if len(when.triggers) > 1 or when.word in ("would", "only"):
            raise found.refused("wording-beyond")
        trigger, speaker = headers.heard(
            self.draft, found, when.triggers[0], is_later=True, tells=not steps
        )
        once = lasts is None or when.word == "next"
        if (
            lasts
            and once
            and is_a_moment(when)
            and when.triggers[0].subject is None
            or (lasts and once)
        ):
            raise found.refused("wording-beyond")
        effect = Effect(LATER, amount=when.nth if once else 0, trigger=trigger)
        if (
            trigger.occasion is Occasion.TURN_ENDS
            and found.says("prossimo", "prossima", "successivo", "next")
            and found.says("turno", "turn")
        ):
            effect = replace(
                effect, amount=0, lasts=Duration(Span.NEXT_TURN, 1, trigger.by)
            )  # not this one
        step = self._open(effect, steps)
        if lasts:
            give_length(self.draft, [step], lasts)
        self.speaker = speaker or self.speaker
        if when.conditions:
            self._open(Effect(IF, conditions=when.conditions))

    def _clause(self, clause: Clause) -> None:
        draft, mentions, do, found = self.draft, self.mentions, clause.do, clause.found
        if headers.begins_anew(draft, clause, self.card):
            self.draft = draft = self.card.new_draft(found)
            self.mentions, self.block, self.floors, self.run = (
                draft.mentions,
                draft.root,
                [draft.root],
                [],
            )
            mentions, self.has_gate, self.speaker = self.mentions, False, None
        if (
            self.block.is_of(EITHER)
            and self.block.owner
            and self.block.steps
            and self.links == {Mark.COMMA}
            and self.block.owner.is_announced
        ):
            if sum(meaning_of(item) is Mark.OR for item in self.rest) and not any(
                meaning_of(item) is Mark.SEMICOLON for item in self.sentence
            ):
                self._another_branch(self.block.owner)
        elif (
            self.block.is_of(EITHER)
            and self.block.owner
            and Mark.AND in self.links
            and not self.block.owner.is_announced
            and not looks_back([clause], True)
        ):
            self.block = mentions.forks.pick(found, self.block, self.block.owner.block)
        for tail in clause.trailed_by(Terms):
            if "zone" in dict(tail.meaning.fields) and not tail.says(
                "se", "if", "while", "finche", "mentre", "attivabile", "utilizzabile"
            ):
                raise tail.refused("wording-not-understood")
            headers.add_terms(draft, tail)
        draft.remarks += clause.trailed_by(Remark)
        actor, subject = self._subject(clause)
        if do.may and not do.stative:
            if (
                self.block.is_of(MAY)
                and self.block.owner
                and self.block.steps
                and self.block is not self.floors[-1]
            ):
                self.block = self.block.owner.block
            self._open(Effect(MAY, by=actor))
        clause, tests = own_test(clause, mentions)
        self.run_is_led = (
            self.run_is_led
            if self.run and not self.links & {Mark.THEN, Mark.COLON, Mark.SEMICOLON}
            else bool(self.run)
        )
        self.those_before = mentions.those
        outer, start = self.block, len(self.block.steps)
        for tail in tests:
            self._postfix(clause, tail)
        inner = self.block
        steps = add_clause(
            draft,
            inner,
            clause,
            self.resolver(found, actor),
            subject,
            self.counts,
            self.card.is_old,
        )
        self.counts = []
        self._tails(clause, steps, outer.steps[start:] if inner is outer else [])
        draft.last_block, draft.last_steps = self.block, outer.steps[start:]
        if (
            self.block is not outer
            and self.block is inner
            and not any(meaning_of(i) is Mark.OTHERWISE for i in self.rest[:2])
        ):
            self.block = outer
        self.run.append(outer.steps[start:])
        if any(step.effect.verb in ("roll", "toss") for step in inner.steps[-len(steps) - 1 :]):
            draft.chance_block = inner
        self.has_clause, self.links = True, set()
        who = (
            mentions.subject
            if subject or isinstance(do.subject, Cards) and actor is Player.YOU
            else actor
        )
        has_modal = (
            do.may
            or do.must
            or bool(self.speaker and self.speaker.has_modal and who == self.speaker.who)
        )
        self.speaker = Speaker(
            who or actor,
            "clause",
            found.voice if do.subject else self.speaker.voice if self.speaker else found.voice,
            has_modal,
        )
        if actor is not Player.YOU:
            mentions.player = actor

    def _postfix(self, clause: Clause, tail: Found) -> None:
        condition: If = tail.meaning
        conditions = self.resolver(tail).conditions(condition.conditions)
        others = [
            item
            for item in self.sentence
            if isinstance(item, Clause) and not item.is_cost and item.found is not clause.found
        ]
        is_gate = condition.word == "only" and (
            tail in clause.apart or not others or tail.tokens == clause.found.tokens
        )
        if (
            is_gate
            and self.draft.timing is not Timing.TRAP
            and (self.draft.is_empty or tail in clause.apart)
        ):
            self.draft.conditions += conditions
            return
        earlier = [step for steps in self.run for step in steps if step in self.block.steps]
        if earlier and clause.do.stative and all(each.do.stative for each in others):
            earlier = self.mentions.forks.pick(tail, earlier, [])
        else:
            earlier = []
        if (
            any(each.meaning is Mark.INSTEAD for each in clause.tails)
            and self.draft.timing is not Timing.INSTEAD
        ):
            self._in_place_of_the_last(tail, conditions)
        else:
            self._open(Effect(IF, conditions=conditions), earlier)
        if condition.word == "while":
            self.draft.whiles.append((tail, self.block))

    def _subject(self, clause: Clause) -> tuple[Player, Mention | None]:
        """Who acts, and the known card that the clause speaks of, if it does."""
        do, found, mentions = clause.do, clause.found, self.mentions
        if isinstance(do.subject, Cards):
            headers.note_lander(self.draft, do.subject, found)
            if do.of_card or (
                do.of_card is None and not all(map(headers.is_a_players, do.effects))
            ):
                return Player.YOU, None
            mention = self.resolver(found).known(do.subject)
            if mention is None:
                raise found.refused()
            return mentions.owner_of(mention, found), None
        if do.subject is not None:
            return self.resolver(found).player(do.subject), None
        if not speaks_of_a_card(clause, self.speaker, mentions):
            if self.card.is_terse and found.voice & Voice.COMMAND:
                return Player.YOU, None
            return actor_of(clause, self.speaker, mentions), None
        if (
            self.speaker
            and self.speaker.sort == "clause"
            and self.speaker.who not in (Player.YOU, mentions.subject)
            and isinstance(self.speaker.who, Player)
            and not mentions.said
        ):
            raise found.refused()
        last = (
            self.block.steps[-1].effect
            if self.block.steps
            else next((s.effect for s in self.draft.last_steps), None)
        )
        on_the_board = not all(
            e.verb in ("send", "revive", "summon", "discard", "recover")
            or e.ban in ("be_revived", "be_annulled")
            for e in do.effects
        )
        return Player.YOU, mentions.implied(
            found,
            on_the_board,
            bool(last and last.verb in ("choose", "attach", "take_control", "revive", "summon")),
        )

    def _tails(self, clause: Clause, steps: list[Step], own: list[Step]) -> None:
        draft = self.draft
        holding = [step for step in steps if can_last(step.effect)]
        for tail in clause.trailed_by(Lasts):
            self._trailing_length(clause, tail, holding)
        if self.lasts and not clause.trailed_by(Lasts):
            self.timed += holding
        elif not clause.trailed_by(Lasts):
            self.untimed = self.untimed + holding
        if clause.do.stative and not (self.lasts or clause.trailed_by(Lasts)):
            headers.for_its_battle(draft, holding)
        for tail in clause.trailed_by(Unless):
            self._unless(tail, own, clause)
        for tail in clause.trailed_by(When):
            block = self.block
            self._later(tail, None, own)
            self.block = block
        for tail in clause.tails:
            if (
                tail.meaning is Mark.INSTEAD
                and draft.timing is not Timing.INSTEAD
                and not draft.replaced
                and not self.block.is_of(IF)
            ):
                raise tail.refused("wording-not-understood")
            if isinstance(tail.meaning, Wish):
                block = self.block
                self._open(Effect(MAY, by=self.resolver(tail).player(tail.meaning.by)), own)
                draft.last_block, self.block = self.block, block
            elif isinstance(tail.meaning, Choice):
                raise tail.refused("wording-not-understood")

    def _trailing_length(self, clause: Clause, tail: Found, holding: list[Step]) -> None:
        """At the end of a sentence it may cover the clauses before, too."""
        earlier = [
            s
            for s in self.draft.root.every_step()
            if s in self.untimed and s not in holding and not s.effect.lasts
        ]
        self.untimed = []
        if earlier and holding:
            is_shared = (
                tail in clause.apart
                or tail.meaning.duration.span is Span.TURN
                or (clause.do.subject is None and clause.do.of_card is not False)
                or clause.do.effects[0].target is None
                or looks_back([clause], True)
            )
            earlier = earlier if is_shared else self.mentions.forks.pick(tail, earlier, [])
        headers.time_the_whole(self.draft, tail, earlier + holding, self.card, is_tail=True)

    untimed: list[Step] = []

    def _unless(self, tail: Found, own: list[Step], clause: Clause) -> None:
        from lifitutor._effects.choose import CHOOSE
        from lifitutor._wording.assembly.mentions import THOSE

        if not own:
            raise tail.refused("wording-beyond")
        way_out, block, first = tail.meaning.way_out, self.block, own[0]
        target = first.effect.target
        if (
            way_out.subject is not Player.YOU
            and target
            and target.scope is Scope.CHOSEN
            and first.effect.by is Player.YOU
            and not target.zone
        ):
            block.add(Effect(CHOOSE, target), block.steps.index(first))
            first.effect = replace(first.effect, target=THOSE)
        resolver = self.resolver(tail)
        is_same = (
            not tail.says(
                "tu",
                "you",
                "avversario",
                "opponent",
                "proprietario",
                "controllore",
                "owner",
                "controller",
                "giocatore",
                "they",
            )
            and first.effect.by is not Player.YOU
        )
        actor = first.effect.by if is_same else resolver.player(way_out.subject)
        may = block.add(Effect(MAY, by=actor), block.steps.index(first))
        add_clause(
            self.draft,
            may.branch(),
            Clause(tail, way_out),
            self.resolver(tail, actor),
            None,
            [],
            False,
        )
        self._open(Effect(IF, conditions=NOT_DONE), own)
        self.block = block
