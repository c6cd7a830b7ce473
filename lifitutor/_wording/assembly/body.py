"""Reads one sentence into a draft: its marks, and the phrases that lead to its clauses."""

from typing import Any

from lifitutor._effects.branch import EITHER, IF, MAY
from lifitutor._game.abilities import Effect, Scope, Timing, Whose
from lifitutor._game.terms import Measure, Player, Zone
from lifitutor._wording.assembly import headers, lengths, moments
from lifitutor._wording.assembly.blocks import Block, Step
from lifitutor._wording.assembly.costs import take_costs
from lifitutor._wording.assembly.drafts import CardFacts, Draft
from lifitutor._wording.assembly.placing import ClauseReader
from lifitutor._wording.assembly.scopes import Cursor
from lifitutor._wording.assembly.sentences import (
    Clause,
    Sentence,
    clauses_of,
    every_meaning,
    first_found,
    is_of_chance,
    looks_back,
    meaning_of,
    measures_of,
    opening_of,
)
from lifitutor._wording.assembly.subjects import Speaker
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.logic import DONE, NOT_DONE
from lifitutor._wording.phrases import (
    Again,
    Cards,
    Choice,
    Count,
    If,
    Lasts,
    Mark,
    Remark,
    Terms,
    When,
    Wish,
)
from lifitutor._wording.segments import Found

_LOSSES = ("discard", "sacrifice", "erase", "steal", "steal_lifi")
_STARTS = ("inizio", "start")
_JOINS = {Mark.AND, Mark.THEN}
_UNFINISHED = {*_JOINS, Mark.OR, Mark.OTHERWISE, Mark.IN_ORDER_TO}


def _is_done_by_both(meaning: object) -> bool:
    return getattr(meaning, "subject", None) is Player.BOTH


def _is_of_the_rest(sentence: Sentence) -> bool:
    targets = (clause.do.effects[0].target for clause in clauses_of(sentence)[:1])
    return any(isinstance(each, Cards) and each.scope is Scope.REST for each in targets)


def _only_picks(block: Block) -> bool:
    """An optional pick among cards already seen, which leaves a rest whether or not it is made."""
    targets = (step.effect.target for step in block.every_step())
    return block.is_of(MAY) and not any(each and each.zone is Zone.DECK for each in targets)


def _as_meant(draft: Draft, found: Found) -> Any:
    """In "discard a card; if you have none…" the test is of before the discard."""
    has_lost = draft.last_steps and draft.last_steps[-1].effect.verb in _LOSSES
    is_one_test = isinstance(found.meaning, If) and len(found.meaning.conditions) == 1
    has_none = is_one_test and found.says("non") and found.says("~ne")
    return If(NOT_DONE) if has_lost and has_none else found.meaning


class SentenceReader:
    """`links` are the marks since the last clause, and `rest` is what is still to be read."""

    def __init__(self, draft: Draft, sentence: Sentence, card: CardFacts) -> None:
        self.sentence, self.card = sentence, card
        self.rest: Sentence = []
        self.links: set[Mark] = set()
        self.counts: list[Found] = []
        self.lasts: Found | None = None
        self.timed: list[Step] = []  # by `lasts`
        self.is_one_run = True  # no clause of this block has followed "then" or a colon
        self._begin(draft)

    def _begin(self, draft: Draft) -> None:
        self.draft, block, mentions = draft, draft.root, draft.mentions
        if draft.is_empty:
            block = draft.last_block or block
        else:
            mentions.subject = mentions.subject if mentions.subject is mentions.usual else None
            if draft.last_block and looks_back(self.sentence, mentions.is_prophecy):
                block = next(each for each in draft.last_block.outwards() if not each.is_of(EITHER))
                if _is_of_the_rest(self.sentence):
                    block = next(each for each in block.outwards() if not _only_picks(each))
            first, speaker = _as_meant(draft, first_found(self.sentence)), draft.speaker
            if isinstance(first, If) and first.conditions in (DONE, NOT_DONE) and speaker:
                draft.speaker = speaker._replace(verb="", has_modal=False, has_failed=True)
            elif not is_of_chance(first):
                draft.speaker = None
        self.cursor = Cursor(draft, block)
        self.clauses = ClauseReader(self.cursor, self.sentence, self.card)

    def read(self) -> None:
        for at, item in enumerate(self.sentence):
            self.rest = self.sentence[at + 1 :]
            if isinstance(item, Clause):
                self._clause(item)
            elif isinstance(item.meaning, Mark):
                self._mark(item)
            else:
                self._lead(item, self.sentence[at - 1] if at else None)
        cursor, last = self.cursor, self.sentence[-1]
        if self.counts or len(cursor.floors) > 1 + cursor.has_gate or self.links & _UNFINISHED:
            raise (last.found if isinstance(last, Clause) else last).refused("wording-unfinished")
        self._end_length()
        if not cursor.has_clause:
            self.draft.last_block = cursor.block

    def _end_length(self) -> None:
        if self.lasts:
            lengths.cover(self.draft, self.lasts, self.timed, self.card)
        self.lasts, self.timed = None, []

    def _clause(self, clause: Clause) -> None:
        if headers.begins_anew(self.draft, clause):
            self._begin(self.card.new_draft(clause.found))
        cursor, owner = self.cursor, self.cursor.block.owner
        if owner and cursor.block.is_of(EITHER) and cursor.block.steps:
            if owner.is_announced and self.links == {Mark.COMMA} and self._is_a_list():
                self._next_alternative(owner)
            elif (
                not owner.is_announced and Mark.AND in self.links and not looks_back([clause], True)
            ):
                cursor.block = self.card.forks.pick(clause.found, cursor.block, owner.block)
        if self.links == {Mark.AND} and self._may_be_made_to(clause):
            raise clause.found.refused()
        if Mark.THEN in self.links and self._is_after_its_length(clause):
            raise clause.found.refused()
        is_led = self.links & {Mark.THEN, Mark.COLON, Mark.SEMICOLON}
        self.is_one_run = not cursor.run or (self.is_one_run and not is_led)
        says_instead = Mark.INSTEAD in self.links
        if self.links & {Mark.THEN, Mark.SEMICOLON, Mark.OR, Mark.OTHERWISE} or not cursor.run:
            self.clauses.untimed = []
        holding = self.clauses.read(clause, self.counts, self.rest, says_instead, bool(self.lasts))
        self.timed += holding if self.lasts else []
        self.counts, self.links = [], set()

    def _is_after_its_length(self, clause: Clause) -> bool:
        """In "it has +2 attack for a battle, then it is destroyed", when?"""
        is_timed = any(step.effect.lasts and step.effect.target for step in self.draft.last_steps)
        ends_it = clause.do.of_card and clause.do.effects[0].verb in (
            "destroy",
            "sacrifice",
            "send",
        )
        return bool(is_timed and ends_it and not clause.trailed_by(When) and self.cursor.run)

    def _may_be_made_to(self, clause: Clause) -> bool:
        """In "make the opponent discard a card and draw one", who draws?"""
        last = self.draft.last_clause
        is_made = last and last.do.subject is None and last.do.effects[0].by is Player.OPPONENT
        is_made = is_made and last and last.found.says("fai", "fa", "faccio", "far", "make", "have")
        return bool(is_made and clause.do.subject is None and clause.found.voice & Voice.INFINITIVE)

    def _is_a_list(self) -> bool:
        """As "A, B or C"."""
        meanings = every_meaning(self.sentence)
        return Mark.OR in map(meaning_of, self.rest) and Mark.SEMICOLON not in meanings

    def _next_alternative(self, choice: Step) -> None:
        self.cursor.another_branch(choice)
        self._after_a_choice(choice.effect.by)

    def _after_a_choice(self, by: Player) -> None:
        if by is not Player.YOU:
            self.draft.speaker = Speaker(by, "choice", has_modal=True)
        elif not self.draft.is_empty:
            self.draft.speaker = None

    def _mark(self, found: Found) -> None:
        cursor, draft = self.cursor, self.draft
        mark, following = found.meaning, next(map(meaning_of, self.rest), None)
        owner = cursor.block.owner
        match mark:
            case Mark.BEGIN:
                cursor.floors.append(cursor.block)
                self.links.clear()
                return
            case Mark.END:
                if len(cursor.floors) < 2:
                    raise found.refused()
                cursor.go(cursor.floors.pop())
            case Mark.AT_WILL:
                draft.is_at_will = True
            case Mark.OTHERWISE:
                cursor.otherwise(found)
            case Mark.OR:
                speaker = draft.speaker
                who = speaker.who if speaker and speaker.sort == "clause" else Player.YOU
                chooser = who if isinstance(who, Player) else Player.YOU
                cursor.alternative(found, chooser, self.is_one_run)
                if (choice := cursor.block.owner) and choice.is_announced:
                    self._after_a_choice(choice.effect.by)
            case Mark.COLON if not (cursor.has_clause and cursor.block.steps):
                self._after_a_heading()
            case Mark.IN_ORDER_TO if found.says("per") and _is_done_by_both(following):
                raise found.refused()  # "per ciascuno pesca" counts cards, and names no player
            case Mark.COLON | Mark.IN_ORDER_TO:
                self._after_a_price(found)
            case Mark.SEMICOLON if following not in (Mark.OTHERWISE, Mark.OR):
                self._semicolon(found, following)
            case Mark.THEN if owner and cursor.block.is_of(EITHER) and not owner.is_announced:
                cursor.leave()
            case Mark.THEN | Mark.AND if draft.is_empty and not (
                owner or draft.costs or draft.terms
            ):
                raise found.refused("wording-not-understood")
        self.links.add(mark)

    def _after_a_heading(self) -> None:
        cursor, draft = self.cursor, self.draft
        draft.speaker = draft.speaker and draft.speaker._replace(before_a_colon=True)
        if draft.is_empty and cursor.block.is_of(IF) and not cursor.has_gate:
            cursor.floors.append(cursor.block)
            cursor.has_gate = True
        if self.lasts and draft.is_empty and lengths.is_a_heading(draft, self.lasts, self.card):
            self.lasts = None

    def _after_a_price(self, found: Found) -> None:
        """What comes before is paid, or must be done, for what follows."""
        cursor, speaker = self.cursor, self.draft.speaker
        block = cursor.block
        if (taken := take_costs(self.draft, block, whole=True)) is not None:
            cursor.go(taken)
            self._after_a_heading()
        elif found.meaning is Mark.IN_ORDER_TO or (block.is_of(MAY) and block.ends_in_a_price):
            is_anothers = (
                speaker and isinstance(speaker.who, Player) and speaker.who is not Player.YOU
            )
            if not block.steps or (speaker and is_anothers and not speaker.has_modal):
                raise found.refused()
            if block.is_of(MAY):
                cursor.leave()
            cursor.open(Effect(IF, conditions=DONE))

    def _semicolon(self, found: Found, following: object) -> None:
        cursor = self.cursor
        block, goes_on = cursor.block, following is not Mark.THEN and not isinstance(following, If)
        if goes_on and block.owner and block.is_of(EITHER) and block.owner.is_announced:
            if Mark.OR not in every_meaning(self.sentence):
                self._next_alternative(block.owner)
            return
        if goes_on and not self.card.is_old:
            if (taken := take_costs(self.draft, block, whole=False)) is not None:
                cursor.go(taken)
                return
            if block.is_of(MAY) and block.ends_in_a_price:
                self._after_a_price(found)
                return
        is_dependent = isinstance(following, If) and (
            is_of_chance(following) or Measure.DONE in measures_of(following)
        )
        if not (is_dependent or (goes_on and (looks_back(self.rest, True) or block.is_of(MAY)))):
            cursor.go(cursor.floors[-1])

    def _lead(self, found: Found, before: Clause | Found | None) -> None:
        draft, cursor = self.draft, self.cursor
        is_loose = before is not None and not isinstance(meaning_of(before), Mark | Terms | Lasts)
        match found.meaning:
            case If(is_bare=True) if is_loose and not is_of_chance(found.meaning):
                raise found.refused("wording-not-understood")
            case Terms(fields) if is_loose and "zone" in dict(fields):
                raise found.refused("wording-not-understood")
            case Terms() if self.lasts and Mark.LATER in self.links and found.says(*_STARTS):
                raise found.refused("wording-not-understood")  # "from now" makes it a moment
            case If():
                self._if(found)
            case When():
                self._when(found)
            case Terms():
                headers.add_terms(draft, found)
            case Lasts():
                self._end_length()
                self.lasts = found
            case Count():
                self.counts.append(found)
            case Again(number):
                self.clauses.again(found, number)
                self.links.clear()
            case Wish(by):
                cursor.open(Effect(MAY, by=draft.resolver(found).player(by)))
                self.links.clear()
            case Choice(by, count):
                by = draft.resolver(found).player(by)
                cursor.open(Effect(EITHER, amount=count, by=by)).is_announced = True
                self._after_a_choice(by)
                self.links.clear()
            case Remark(about) if about != "if_any":  # which would be a condition here
                draft.remarks.append(found)
                self.links -= set() if self.rest else {Mark.AND}
            case _:
                raise found.refused("wording-not-understood")

    def _when(self, found: Found) -> None:
        draft, lasts = self.draft, self.lasts if not self.timed else None
        if moments.is_of_the_last_effect(draft, found):
            self._if(found._replace(meaning=If(DONE)))
            return
        says_later = Mark.LATER in self.links
        is_first = draft.is_empty and draft.timing is Timing.PLAIN
        if is_first and not (draft.costs or lasts or says_later):
            found = headers.opening_moment(draft, found, self.card)
        if moments.is_for_later(draft, found.meaning, lasts, says_later, self.card):
            moments.later(self.cursor, found, lasts)
            self.lasts = None if lasts else self.lasts
        elif test := headers.add_trigger(draft, found, self.card):
            self._if(found._replace(meaning=test))
        self.links &= {Mark.INSTEAD}

    def _if(self, found: Found) -> None:
        draft, cursor, said = self.draft, self.cursor, _as_meant(self.draft, found)
        links, self.links = self.links, set()
        is_first = not cursor.block.steps and cursor.block.owner is not None
        if said.conditions in (DONE, NOT_DONE) and not (is_first or draft.is_empty):
            if draft.last_clause and draft.last_clause.do.stative and found.says("fa", "does"):
                raise found.refused("wording-beyond")  # nothing is done by having a range
            cursor.if_done(said.conditions)
            return
        if said.word == "only" and draft.is_empty:
            draft.conditions += draft.resolver(found).conditions(said.conditions)
        else:
            is_joined = bool(links & _JOINS) and Mark.SEMICOLON not in links
            sibling = None if is_first else cursor.close_for(said, is_joined, Mark.THEN in links)
            self._open_if(found, sibling)
        first = said.conditions[0].amount
        is_theirs = Whose.ENEMY in (first.whose, first.target and first.target.whose)
        if is_theirs and not found.says("hai", "ho", "you", "ci", "c", "there"):
            draft.speaker = Speaker(Player.OPPONENT, "condition")
            draft.mentions.player = Player.OPPONENT

    def _open_if(self, found: Found, sibling: Step | None) -> None:
        draft, cursor = self.draft, self.cursor
        if (
            found.says("gia", "already")
            and found.says("era", "erano", "was", "were")
            and draft.last_steps
        ):
            cursor.before_the_last(found)
            return
        conditions = draft.resolver(found).conditions(found.meaning.conditions)
        is_instead = Mark.INSTEAD in every_meaning(opening_of(self.rest))
        if sibling and cursor.is_the_opposite(sibling, conditions):
            cursor.another_branch(sibling)
        elif is_instead and draft.timing is not Timing.INSTEAD and not sibling:
            cursor.in_place_of_the_last(found, conditions)
        else:
            cursor.open(Effect(IF, conditions=conditions))
        if found.meaning.word == "while":
            draft.whiles.append((found, cursor.block))
