"""What the page sends: the taps that several screens take, and the door that all come in by."""

from typing import Any, dataclass_transform

from msgspec import Struct, ValidationError, convert


@dataclass_transform(frozen_default=True)
class Tap(Struct, frozen=True, omit_defaults=True, tag_field="do"):
    """Sent as its fields, with its tag as `do`."""

    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)


class Recall(Tap, tag="recall"):
    """The page sends it by itself, with what it kept for the screen and where it was opened.

    It comes again whenever another tab has kept something else.
    """

    kept: str | None = None
    origin: str | None = None


class UploadFile(Tap, tag="upload"):
    name: str
    content: bytes


class Close(Tap, tag="close"): ...


class Keep(Tap, tag="keep"):
    """The "no" of a question such as "Really remove it?"."""


class Next(Tap, tag="next"): ...


class Previous(Tap, tag="previous"): ...


def read_tap(sent: object, sorts: Any) -> Any:
    """The member of the union `sorts` that was sent. None if it is none of them."""
    try:
        return convert(_with_whole_texts(sent, depth=2), sorts)
    except ValidationError:
        return None


def whole_text(text: str) -> str:
    """A browser can send half an emoji, which could be neither stored nor sent back."""
    return text.encode(errors="replace").decode()


def _with_whole_texts(sent: object, depth: int) -> object:
    if isinstance(sent, dict) and depth:
        return {whole_text(str(k)): _with_whole_texts(v, depth - 1) for k, v in sent.items()}
    return whole_text(sent) if isinstance(sent, str) else sent
