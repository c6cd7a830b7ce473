"""A dispute as the parameters of an address, and as a scenario that the bench can open."""

from collections.abc import Mapping

from lifitutor._club.model import Club
from lifitutor._judge.disputes import first_addresses
from lifitutor._judge.disputes.forms import FORMS
from lifitutor._judge.disputes.model import Dispute
from lifitutor._judge.disputes.playing import Data, scenario_data
from lifitutor._judge.disputes.ruling import Ruling
from lifitutor._judge.disputes.sentences import sentence
from lifitutor._words import LANGUAGES

FORM, _DENIES = "form", "denies"


def names_a_dispute(address: Mapping[str, str]) -> bool:
    return FORM in address or first_addresses.PARTS[0] in address


def dispute_at(address: Mapping[str, str]) -> Dispute | None:
    """Its parts may not fit one another."""
    if FORM not in address:
        return first_addresses.dispute_at(address)
    form = FORMS.get(address[FORM])
    return Dispute.of(form, address, _DENIES in address) if form else None


def address_of(dispute: Dispute) -> dict[str, str]:
    denies = {_DENIES: "1"} if dispute.denies else {}
    return {FORM: dispute.form.name, **dict(dispute.stated), **denies}


def scenario_of_ruling(club: Club, ruling: Ruling) -> Data:
    title = {lang: sentence(ruling, lang) for lang in LANGUAGES}
    return {**scenario_data(ruling.table, club.box.setup, club.box.designs), "title": title}
