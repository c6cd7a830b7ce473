"""A panel of the bench as it is sent: a menu, and what the page adds to it."""

from lifitutor._app.common.lan import QrCode
from lifitutor._app.common.views import FileChooser, Labels, Link, View
from lifitutor._app.table.picker import MenuView


class Share(View):
    link: str
    qr: QrCode | None
    text: str
    file: str | None
    file_name: str
    remarks: list[str]
    words: Labels


class SaveForm(View):
    title: str
    longest: dict[str, int]
    labels: Labels


class Saved(View):
    text: str
    link: Link


class PanelView(MenuView):
    share: Share | None = None
    upload: FileChooser | None = None
    save: SaveForm | None = None
    saved: Saved | None = None
