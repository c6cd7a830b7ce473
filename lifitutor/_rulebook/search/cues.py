"""The cues of data/cues.yaml: concepts that together point to one subject."""

from functools import cache

from msgspec import Struct, convert

from lifitutor._rulebook.search.examples import Subject, read_data
from lifitutor._rulebook.search.understanding import Gist


class Cue(Struct, frozen=True):
    subject: Subject
    needs: tuple[frozenset[str], ...]  # one concept of each
    without: frozenset[str]


def subjects_cued(gist: Gist) -> set[Subject]:
    said = {*gist.senses, *gist.implied}
    return {
        cue.subject
        for cue in cues()
        if not any(map(said.isdisjoint, cue.needs)) and said.isdisjoint(cue.without)
    }


@cache
def cues() -> list[Cue]:
    listed = convert(read_data("cues"), dict[Subject, list[str]])
    return [_cue(subject, line.split()) for subject, lines in listed.items() for line in lines]


def _cue(subject: Subject, parts: list[str]) -> Cue:
    needs = tuple(frozenset(part.split("|")) for part in parts if not part.startswith("!"))
    return Cue(subject, needs, frozenset(part[1:] for part in parts if part.startswith("!")))
