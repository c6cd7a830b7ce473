"""QR codes as a camera sees them, and copying on a club's plain HTTP."""

from io import BytesIO, TextIOWrapper

import pytest
import zxingcpp
from PIL import Image, ImageOps
from playwright.sync_api import expect

from lifitutor._web.network import terminal_qr
from tests.browser.visitor import LAPTOP, PHONE

DISPUTE = "?page=bench&lesson=14&step=1"


def scanned(image):
    return [code.text for code in zxingcpp.read_barcodes(image, try_invert=False)]


def on_screen(visitor):
    visitor.page.locator(".qr").scroll_into_view_if_needed()
    return scanned(Image.open(BytesIO(visitor.page.screenshot())))


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), (LAPTOP, "light")])
def test_the_posters_code_is_the_address_in_the_room(new_visitor, server, size, scheme):
    visitor = new_visitor(size, color_scheme=scheme).open(f"{server.room_url}?page=join")
    assert on_screen(visitor) == [server.room_url]


@pytest.mark.parametrize(("size", "density"), [(PHONE, 2), (LAPTOP, 1)])
def test_the_benchs_code_is_its_link(new_visitor, server, size, density):
    judge = new_visitor(size, device_scale_factor=density).open(server.room_url + DISPUTE)
    judge.tap("Share")
    link = judge.page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{server.room_url}?page=bench&s=")
    assert on_screen(judge) == [link]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "ascii"])
def test_the_terminals_code_is_the_address(encoding):
    address = "http://192.168.1.23:5006/"
    lines = terminal_qr(address, TextIOWrapper(BytesIO(), encoding))
    # A character is twice as tall as it is wide, and its ink is light.
    halves = [[255 * (c in lit) for c in line] for line in lines for lit in ("█▀#", "█▄#")]
    screen = Image.frombytes("L", (len(lines[0]), len(halves)), b"".join(map(bytes, halves)))
    seen = ImageOps.scale(ImageOps.expand(screen, 4), 6, Image.Resampling.NEAREST)
    assert scanned(seen) == [address]


@pytest.mark.parametrize(
    ("button", "shown"), [("Copy the link", "input.typed"), ("Copy the ruling", ".transcript")]
)
def test_what_is_copied_on_plain_http_can_be_pasted(new_visitor, server, button, shown):
    judge = new_visitor().open(server.room_url + DISPUTE)
    page = judge.page
    assert page.evaluate("[isSecureContext, typeof navigator.clipboard]") == [False, "undefined"]
    judge.tap("Share")
    judge.tap(button)
    expect(page.locator(".copied")).to_have_text("Copied.")
    expect(page.get_by_role("button", name=button)).to_be_focused()
    chat = page.context.new_page()
    chat.set_content("<textarea></textarea>")
    chat.locator("textarea").press("ControlOrMeta+v")
    text = page.locator(shown).evaluate("each => each.value ?? each.textContent")
    expect(chat.locator("textarea")).to_have_value(text)
