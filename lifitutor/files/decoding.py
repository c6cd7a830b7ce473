"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
import unicodedata

_MARKED = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_WINDOWS_ACCENT = re.compile(b"[\xe0\xe8\xe9\xec\xf2\xf9]")
_MAC_ACCENT = re.compile(b"[a-z][\x88\x8f\x98\x9d]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff]")

_FENCE = re.compile(r"\A(\s*)```[\w-]* *(\n.*\n)```\s*\Z", re.DOTALL)


def decoded(content: bytes) -> str:
    """UTF-8 as a rule, but Windows and old Macs also save UTF-16 and their own code pages."""
    text = content.decode(_encoding(content), errors="replace")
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
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        from_a_mac = _MAC_ACCENT.search(content) and not _WINDOWS_ACCENT.search(content)
        return "mac_roman" if from_a_mac else "cp1252"
    return "utf-8"


def unfenced(text: str) -> str:
    """Without the code fence that comes along from a chat. The lines keep their numbers."""
    return _FENCE.sub(r"\1\2", text)


def tidied(text: str) -> str:
    """On one line, with single ordinary spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
