"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
import unicodedata

_MARKED = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# Italian accents as each encoding spells them, where no other would put those bytes.
_UTF8_ACCENT = re.compile(b"\xc3[\x80-\xbf]|\xe2\x80|\\A\xef\xbb\xbf")
_WINDOWS_ACCENT = re.compile(b"[\xe0\xe8\xe9\xec\xf2\xf9]")
_MAC_ACCENT = re.compile(b"[a-z][\x88\x8f\x98\x9d]")
_DOS_ACCENT = re.compile(b"[a-z ]\x8a|[a-z][\x82\x8d\x95]|[Pp]i\x97|(?:[lv]i|it|es)t\x85")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff]")

_FENCE = re.compile(r"\A(\s*)```[\w-]* *(\n.*\n)```\s*\Z", re.DOTALL)


def decoded(content: bytes) -> str:
    """UTF-8 as a rule, but Windows, DOS and old Macs also save UTF-16 and their own code pages."""
    encoding = _encoding(content)
    text = _as_utf8(content) if encoding == "utf-8" else content.decode(encoding, errors="replace")
    # DOS tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    for marks, encoding in _MARKED:
        if content.startswith(marks):
            return encoding
    start = content[:400]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) * 0.7:
            return encoding
    if _UTF8_ACCENT.search(content) or not _STRAY_BYTE.search(_escaped(content)):
        return "utf-8"
    if not _WINDOWS_ACCENT.search(content):
        for accent, encoding in ((_MAC_ACCENT, "mac_roman"), (_DOS_ACCENT, "cp850")):
            if accent.search(content):
                return encoding
    return "cp1252"


def _escaped(content: bytes) -> str:
    return content.decode("utf-8", errors="surrogateescape")


def _as_utf8(content: bytes) -> str:
    """Lines that a Windows program added in its own code page do not spoil the others."""

    def from_windows(stray: re.Match[str]) -> str:
        return stray[0].encode("utf-8", "surrogateescape").decode("cp1252", errors="replace")

    return _STRAY_BYTE.sub(from_windows, _escaped(content))


def unfenced(text: str) -> str:
    """Without the code fence that comes along from a chat. The lines keep their numbers."""
    return _FENCE.sub(r"\1\2", text)


def tidied(text: str) -> str:
    """On one line, with single ordinary spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
