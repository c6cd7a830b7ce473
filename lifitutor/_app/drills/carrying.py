"""Links that carry a member's progress between club night and the pocket app. See carrying.js."""

from urllib.parse import urlsplit

from lifitutor._app.common.lan import QrCode, qr_code
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import href
from lifitutor._app.common.views import View
from lifitutor._club.model import Club
from lifitutor._learn.progress import Progress
from lifitutor._learn.progress_link import progress_code, short_code
from lifitutor._words import Lang, say

_LONGEST_IN_A_QR = 1_300  # characters; a phone cannot read a denser one off another phone


class Bring(Tap, tag="bring"):
    """What the page found in its fragment: a progress code, and the address that it came from."""

    code: str
    back: str = ""


class Carrying(View):
    """With `says_whence`, the page adds its own address to the link, for the way back."""

    title: str
    text: str
    label: str
    link: str
    says_whence: bool
    qr: QrCode | None = None
    qr_text: str | None = None


def carrying(club: Club, progress: Progress, back: str | None, lang: Lang) -> Carrying | None:
    """Home from club night, or back to where the learner has just come from."""
    if club.copied_on and back:
        told = say(lang, "pocket-back-text", host=urlsplit(back).netloc)
        link = _link(back, progress_code(progress), lang)
        return Carrying(say(lang, "pocket-back"), told, say(lang, "pocket-back-go"), link, False)
    if club.copied_on or not club.public_address:
        return None
    whole, short = progress_code(progress), short_code(progress, _LONGEST_IN_A_QR)
    return Carrying(
        title=say(lang, "pocket-home"),
        text=say(lang, "pocket-home-text"),
        label=say(lang, "pocket-home-go"),
        link=_link(club.public_address, whole, lang),
        says_whence=True,
        qr=qr_code(_link(club.public_address, short, lang)),
        qr_text=say(lang, "pocket-home-qr" if short == whole else "pocket-home-qr-short"),
    )


def _link(site: str, code: str, lang: Lang) -> str:
    return f"{site}{href(page='progress', lang=lang)}#progress={code}"
