"""The page to project or print on club night: the club's name, the address and its QR code."""

from typing import ClassVar

from lifitutor._app.common.address import Address, number_in
from lifitutor._app.common.lan import LONGEST_ORIGIN, QrCode, is_local, qr_code, shared_origins
from lifitutor._app.common.screen import BadAddressError, Screen
from lifitutor._app.common.taps import Recall, Tap
from lifitutor._app.common.text import href, ui
from lifitutor._app.common.views import Labels, ScreenView, View
from lifitutor._club.model import Club
from lifitutor._game.values import replace
from lifitutor._words import ExplainedError, Lang, say

_NETWORKS = range(1, 100)
_TEXTS = ("invitation", "scan", "qr", "print", "others")


class ShowNetwork(Tap, tag="network"):
    number: int


class OtherNetwork(View):
    label: str
    number: int


class JoinView(ScreenView):
    heading: str
    text: Labels
    remark: str | None = None
    link: str | None = None
    qr: QrCode | None = None
    wifi: str | None = None
    others: list[OtherNetwork] | None = None


class Join(Screen, frozen=True):
    """`origin` is where the page was opened, once it has said: behind a proxy nothing else knows.
    `network` picks among this machine's addresses, counted from 1."""

    name: ClassVar[str] = "join"

    network: int = 1
    origin: str | None = None

    @classmethod
    def at(cls, club: Club, address: Address) -> Screen:
        try:
            return cls(number_in(address, "network", _NETWORKS))
        except ExplainedError as fault:
            raise BadAddressError(fault, nearest=cls()) from fault

    def address(self) -> dict[str, str | int]:
        return {"page": self.name, **({"network": self.network} if self.network > 1 else {})}

    @property
    def place(self) -> str:
        return href(page=self.name)

    def tapped(self, club: Club, tap: Recall | ShowNetwork) -> Screen:
        match tap:
            case Recall(origin=str(origin)):
                return replace(self, origin=origin[:LONGEST_ORIGIN])
            case ShowNetwork(number) if number in _NETWORKS:
                return replace(self, network=number)
        return self

    def view(self, club: Club, lang: Lang) -> JoinView:
        text = {key: say(lang, f"night-{key}") for key in _TEXTS}
        view = JoinView(club.name or ui(lang, "product"), text, kept="")
        if self.origin is None:
            return replace(view, kept=None, remark=say(lang, "night-no-address"))
        origins = shared_origins(self.origin)
        # The network that a link names may have gone since.
        shown = origins[self.network - 1] if self.network <= len(origins) else origins[0]
        if is_local(shown):
            return replace(view, remark=say(lang, "night-local"))
        return replace(
            view,
            link=shown,
            qr=qr_code(shown),
            wifi=say(lang, "night-wifi") if shown != self.origin else None,
            others=[OtherNetwork(each, n) for n, each in enumerate(origins, 1) if each != shown],
            announcement=shown,
        )
