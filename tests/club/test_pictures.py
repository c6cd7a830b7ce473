import io

import pytest
from PIL import ExifTags, Image

from lifitutor._files.errors import InputError
from lifitutor._files.images import CARD_SIDE, LARGEST_PICTURE, as_webp, size_of
from tests.clubs import CARDS, TestClub


def picture(size=(60, 40), kind="PNG", mode="RGB", **options):
    Image.new(mode, size).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def with_pictures(club, files):
    (club.folder / "Immagini").mkdir(exist_ok=True)
    for name, content in files.items():
        (club.folder / "Immagini" / name).write_bytes(content)
    return club.club


def test_a_photo_is_turned_upright_scaled_down_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Via Roma 1"
    photo = picture((1200, 600), "JPEG", exif=exif, comment=b"Via Roma 1", xmp=b"Via Roma 1")
    encoded = as_webp(photo + b"Via Roma 1", "a.jpg", CARD_SIDE)
    assert (size_of(photo, "a.jpg"), size_of(encoded, "a.webp")) == ((600, 1200), (200, 400))
    assert b"Roma" not in encoded and b"EXIF" not in encoded


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "P"), ("PNG", "LA"), ("PNG", "I;16"), ("JPEG", "CMYK"), ("GIF", "P"), ("BMP", "1")],
)
def test_each_kind_of_picture_is_read(kind, mode):
    assert size_of(as_webp(picture(kind=kind, mode=mode), "a", CARD_SIDE), "a") == (60, 40)


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: b"", "picture-unreadable"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "picture-unreadable"),
        (lambda: picture(kind="TIFF"), "picture-unreadable"),
        (lambda: picture((900, 900))[:-400], "picture-unreadable"),
        (lambda: picture((8000, 7000), mode="1"), "picture-too-many-pixels"),
        (lambda: picture() + bytes(LARGEST_PICTURE), "file-too-large"),
    ],
)
def test_what_is_no_picture_or_too_large_is_refused(make, key):
    with pytest.raises(InputError) as refusal:
        as_webp(make(), "a.png", CARD_SIDE)
    assert refusal.value.cause.key == key


def test_pictures_in_the_folder_are_matched_by_name_and_the_others_are_named(tmp_path):
    files = {"GIGI.JPG": picture(kind="JPEG"), "Zio.png": picture(), "Nonna.png": b"?"}
    club = with_pictures(TestClub(tmp_path, cards=CARDS), files)
    assert [*club.card_pictures] == ["gigi"]
    assert club.pictures.content(club.card_pictures["gigi"].address)[8:12] == b"WEBP"
    unreadable, stray = (notice.say("en") for notice in club.notices)
    assert "Nonna.png" in unreadable and "Zio.png" in stray


def test_a_changed_picture_gets_another_address(tmp_path):
    club = TestClub(tmp_path, cards=CARDS)
    old = with_pictures(club, {"Gigi.png": picture()}).card_pictures["gigi"].address
    new = with_pictures(club, {"Gigi.png": picture((90, 90))})
    assert new.card_pictures["gigi"].address != old and new.pictures.content(old) is None


@pytest.mark.parametrize(
    ("file", "key"),
    [("../club.yaml", "picture-photo-missing"), ("tavolo.png", "picture-photo-count")],
)
def test_a_photo_that_does_not_fit_is_told_and_the_board_is_drawn_without(tmp_path, file, key):
    settings = f"foto: {{file: {file}, caselle: [[1, 2], [3, 4]]}}"
    club = with_pictures(TestClub(tmp_path, settings), {"tavolo.png": picture()})
    assert club.photo is None and club.notices[-1].key == key
