"""The app's icon, a die, for a home screen."""

from io import BytesIO

from PIL import Image, ImageDraw

INK, FELT = "#2e2018", "#1d453b"
_GOLD = "#f0c24e"
_DRAWN_AT = 1024  # and scaled down, for smooth edges


def icon(side: int) -> bytes:
    """The die keeps to the middle, since a phone may cut the corners off."""
    image = Image.new("RGB", (_DRAWN_AT, _DRAWN_AT), FELT)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((232, 232, 792, 792), radius=120, fill=_GOLD)
    for centre in (372, 512, 652):
        pen.circle((centre, centre), radius=54, fill=INK)
    image.resize((side, side), Image.Resampling.LANCZOS).save(encoded := BytesIO(), "PNG")
    return encoded.getvalue()
