"""Pictures from a user. Only their pixels are ever passed on, scaled down and encoded anew."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from lifitutor._files.errors import Place

# Pillow is imported on first use: the pocket app has pictures, but never opens one.
if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
LARGEST_PICTURE = 20_000_000  # bytes
MOST_PIXELS = 50_000_000
CARD_SIDE, PHOTO_SIDE = 400, 1600  # pixels, of the longer side

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_ON_ITS_SIDE = (5, 6, 7, 8)  # orientations

Source = Path | bytes


def size_of(source: Source, name: str) -> tuple[int, int]:
    """As it is seen, from its header alone. Raises `InputError`, which calls it `name`."""
    from PIL import ExifTags

    with _opened(source, name) as image:
        # Of a PNG, `getexif` would decode the pixels.
        is_turned = "exif" in image.info and (
            image.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE
        )
        return (image.height, image.width) if is_turned else image.size


def as_webp(source: Source, name: str, longest: int) -> bytes:
    from PIL import Image, ImageOps

    with _opened(source, name) as image:
        image.draft("RGB", (longest, longest))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        upright.thumbnail((longest, longest))
        bare, encoded = Image.frombytes("RGBA", upright.size, upright.tobytes()), BytesIO()
        bare.save(encoded, "WEBP", quality=80)
        return encoded.getvalue()


@contextmanager
def _opened(source: Source, name: str) -> Iterator["Image"]:
    from PIL import Image

    place, too_many = Place(name), {"count": MOST_PIXELS // 1_000_000}
    try:
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if size > LARGEST_PICTURE:
            raise place.error("file-too-large", size=LARGEST_PICTURE // 1000)
        with warnings.catch_warnings(action="ignore"):  # of what is checked here, or is dropped
            image = Image.open(
                BytesIO(source) if isinstance(source, bytes) else source, "r", _FORMATS
            )
        with image:
            if image.width * image.height > MOST_PIXELS:
                raise place.error("picture-too-many-pixels", **too_many)
            yield image
    except Image.DecompressionBombError:
        raise place.error("picture-too-many-pixels", **too_many) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise place.error("picture-unreadable") from None
