"""A typed dispute, and the dispute that a parse makes of it."""

from collections.abc import Mapping
from itertools import pairwise

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.values import replace
from lifitutor._judge.disputes.facts import ASKS, QUOTED
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.model import Dispute, Unsaid
from lifitutor._judge.disputes.reading.chain import chain_marks
from lifitutor._judge.disputes.reading.clauses import annotate, owner_of
from lifitutor._judge.disputes.reading.cues import (
    SUPPOSED,
    UNSTATED,
    Cues,
    sections,
    tags_called,
)
from lifitutor._judge.disputes.reading.order import order_marks
from lifitutor._judge.disputes.reading.patterns import pattern
from lifitutor._judge.disputes.reading.questions import questions_in
from lifitutor._judge.disputes.reading.tokens import Token, tokens_of

CAPTURED = "$"  # in a parse: whichever card, number or face the text gives for that part

_MOST_UNKNOWN, _SHORTEST_QUESTION, _SHORTEST_STATEMENT = 2, 3, 6  # words
_DOINGS = {"play", "merc", "put"}  # to deny one is not to say what goes without saying
_OF_CARDS = ("card", "annul", "protect", "cost", "skip", "trap", "defeat", "summon", "aggression")
_OF_RED, _OF_BLUE = ("red", "me", "my", "myturn"), ("blue", "he", "his", "histurn")
_AS_TOLD = ("actor", "theactor", "own", "ownturn", "rival", "therival", "enemy", "otherturn")
_RELATIVE = {
    RED: dict(zip((*_OF_RED, *_OF_BLUE), _AS_TOLD, strict=True)),
    BLUE: dict(zip((*_OF_BLUE, *_OF_RED), _AS_TOLD, strict=True)),
}


class Parse(Struct, frozen=True, order=True):
    """A section of `forms.txt`, what is asked, and the facts, less who does it and with what."""

    section: str
    stated: tuple[tuple[str, str], ...]
    denies: bool


class Scene(Struct, frozen=True):
    """What one section's cues find. `tokens` also say what is the actor's and what the rival's."""

    tokens: list[Token]
    by: Side | None
    options: dict[str, str]
    captured: dict[str, str]
    used: set[int]  # the places of the tokens that gave those


class TypedDispute:
    def __init__(self, text: str, club: Club) -> None:
        tokens = tokens_of(text, club)
        annotate(tokens)
        self.tokens, self.club = [*order_marks(tokens), *chain_marks(tokens), *tokens], club
        for place, token in enumerate(self.tokens):
            token.place = place
        question = next(questions_in(self.tokens), None)
        self.question = question.tokens if question else []
        self.is_negative = question is not None and question.is_negative
        self._words = sum(any(map(str.isalnum, word)) for word in text.split())
        self._scenes: dict[str, Scene] = {}

    @property
    def is_readable(self) -> bool:
        """Not with a card that we cannot play, nor with a question that is not yes or no."""
        unknown = sum("unknown" in token.tags for token in self.tokens)
        is_beyond_us = any(token.tags & {"capital", "unread", "foreign"} for token in self.tokens)
        return unknown <= _MOST_UNKNOWN and not is_beyond_us and self.is_a_question

    @property
    def is_a_question(self) -> bool:
        """For a yes or a no. A few words are a search, unless they are put as a question."""
        marks = {"query", "can", "must", "opener"}
        is_put_so = any(token.tags & marks for token in self.tokens)
        is_put_so = is_put_so or any("is" in token.tags for token in self.tokens[:1])
        shortest = _SHORTEST_QUESTION if is_put_so else _SHORTEST_STATEMENT
        return self._words >= shortest and any(questions_in(self.tokens))

    def is_covered_by(self, cues: Cues) -> bool:
        """Whether the section has a place for every topic and every denial of the text."""
        topics = tags_called("TOPICS")
        for tags in (token.tags for token in self.tokens):
            if "denied" in tags:
                is_a_sort = "merc" not in tags or tags & {"named", "special"}
                if tags & _DOINGS and is_a_sort and not tags & {"quoted", *cues.may_deny}:
                    return False
            elif tags & topics and not tags & {"named", *cues.knows}:
                return False
        return True

    def is_added_to_by(self, parse: Parse) -> bool:
        """Whether it settles an open part by a topic that the text does not have."""
        cues, said = sections()[parse.section], {tag for each in self.tokens for tag in each.tags}
        open_parts = {part.name for part in FORMS[cues.form].parts if part.unsaid is Unsaid.OPEN}
        for stated in (each for each in parse.stated if each[0] in open_parts):
            telling = (cue.pattern for cue in cues.facts if (cue.part, cue.value) == stated)
            tags = {tag for each in telling for tag in pattern(each).tags}
            if tags & tags_called("TOPICS") and said.isdisjoint(tags - tags_called("EVERYDAY")):
                return True
        return False

    def denies(self, parse: Parse) -> bool:
        """As "and I do not answer" does one with an answer."""
        answers = [token.tags for token in self.tokens if "answer" in token.tags]
        is_unanswered = bool(answers) and all("denied" in tags for tags in answers)
        return is_unanswered and "answer" in dict(parse.stated)

    def scene(self, cues: Cues) -> Scene:
        if cues.title not in self._scenes:
            by = self._actor(cues)
            relative = _RELATIVE[by or RED]
            tokens = [
                replace(each, tags=each.tags | {relative.get(t, t) for t in each.tags})
                for each in self.tokens
            ]
            self._scenes[cues.title] = Scene(tokens, by, *_facts(cues, tokens))
        return self._scenes[cues.title]

    def _actor(self, cues: Cues) -> Side | None:
        tokens = self.tokens
        for cue in cues.facts:
            match = pattern(cue.pattern).find(tokens) if cue.part == "by" else None
            if match and cue.value in tuple(Side):
                return Side(cue.value)
            if match and match.captured is not None and (side := owner_of(tokens, match.captured)):
                return side if cue.value == "owner" else side.other
        said = (
            token
            for token, following in pairwise(tokens)
            if token.tags & {"me", "he", "have", "want", "can", "must", "done"}
            if "says" not in following.tags
        )
        return next((side for token in said for side in Side if side in token.tags), None)

    def dispute(self, parse: Parse) -> Dispute | None:
        """None if the parse does not fit what the text names."""
        cues, given = sections()[parse.section], dict(parse.stated)
        scene = self.scene(cues)
        if any(value == CAPTURED and part not in scene.captured for part, value in given.items()):
            return None
        if self.denies(parse):
            return None
        stated = scene.options | given | scene.captured | ({"by": scene.by} if scene.by else {})
        # A question in general, such as "only for normals?", is put about a case of its own.
        stated |= {part[1:]: value for part, value in given.items() if part.startswith(SUPPOSED)}
        stated = {part: str(value) for part, value in stated.items() if value != UNSTATED}
        said = {*scene.options.items(), *scene.captured.items()}
        guessed = {part for part, _ in stated.items() - said} - {"by", ASKS}
        dispute = replace(
            Dispute.of(FORMS[cues.form], stated, parse.denies), guessed=frozenset(guessed)
        )
        facts = dispute.facts(self.club.box.designs)
        if any(facts.get(part, value) != value for part, value in dispute.stated):
            return None
        return None if self._leaves_out_a_card(cues, facts) else dispute.consistent(facts.cards)

    def _leaves_out_a_card(self, cues: Cues, facts: Mapping[str, str]) -> bool:
        """One that could change the answer. Most forms are not touched by a card that has been
        and gone."""
        weighty, asked = {"standing", "lasting", "timed", "blocker", "trap"}, set[int]()
        if cues.form in _OF_CARDS:
            weighty |= {"prophecy", "guarded", "special"} if cues.form == "card" else {"prophecy"}
            asked = {token.place for token in self.question}
        return any(
            (token.tags & weighty or token.place in asked)
            and not token.tags & {*cues.knows, "denied"}
            for token in self.tokens
            if "named" in token.tags and token.value not in facts.values()
            if not token.value.startswith(QUOTED)
        )


def _facts(cues: Cues, told: list[Token]) -> tuple[dict[str, str], dict[str, str], set[int]]:
    """The options and the captured values, each by the first of its cues that is found."""
    options: dict[str, str] = {}
    captured: dict[str, str] = {}
    tokens, used = [replace(each, tags=set(each.tags)) for each in told], set[int]()
    for cue in cues.facts:
        is_open = cue.part not in (*options, *captured, "by")
        if not (is_open and (match := pattern(cue.pattern).find(tokens))):
            continue
        used.update(match.places)
        if match.captured is None or not cue.value.startswith(CAPTURED):
            options[cue.part] = cue.value
            continue
        token = tokens[match.captured]
        is_one_less = cue.value != CAPTURED and token.value.isdecimal()
        captured[cue.part] = str(int(token.value) - 1) if is_one_less else token.value
        for each in tokens:
            if each is token or ("named" in each.tags and each.value == token.value):
                each.tags.update(["taken", cue.part])
    return options, captured, used
