"""Disputes for the tests: written in a line, typed, or drawn at random from every form."""

from random import Random

from lifitutor._app import Visit
from lifitutor._app.common.text import href
from lifitutor._club.finding import ask_club
from lifitutor._club.opening import no_club
from lifitutor._judge.disputes.finding import answer_of
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.model import NONE, Dispute
from lifitutor._judge.disputes.understanding import finding_on_text


def address_in(line):
    """From such as "lay site=tower"."""
    form, *parts = line.split()
    return {"form": form, **dict(part.split("=") for part in parts)}


def dispute_in(line):
    address = address_in(line)
    return Dispute.of(FORMS[address["form"]], address)


def quick_view(line, lang="en", **keys):
    return Visit(lang, href(page="quick", **address_in(line)), **keys).view()


def typed(text, club=None):
    club = club or no_club()
    return finding_on_text(club, text, ask_club(text, club))


def verdict_on(text, club=None):
    finding = typed(text, club)
    return answer_of(club or no_club(), finding) if finding else None


def some_disputes(form, count, cards=None, *, with_names=False):
    """Each part is stated. One that is usually absent mostly stays so."""
    chance, cards = Random(form.name), cards or no_club().box.designs
    found = {}
    for _ in range(count):
        dispute = Dispute(form)
        for part in form.parts:
            facts = dispute.facts(cards)
            options = list(part.offered(facts))
            if with_names and options:
                named = [f"@{id}" for id in cards if part.accepts(f"@{id}", facts)]
                options += chance.sample(named, min(len(named), len(options)))
            if options:
                is_absent = options[0] == NONE and chance.random() < 0.6
                dispute = dispute.saying(part.name, NONE if is_absent else chance.choice(options))
        found[dispute] = None
    return list(found)
