"""What a text's looks add to its words: bold, italics, lines and bullets."""

import html
import re

_LINE_TAG = re.compile(r"<br ?/?>|</?(?:p|div|[ou]l)>|</li>", re.IGNORECASE)
_ITEM_TAG = re.compile("<li>", re.IGNORECASE)
_STYLE_TAG = re.compile(r"</?(?:[biu]|em|strong)>|\[/?[biu]\]", re.IGNORECASE)
_OTHER_TAG = re.compile(r"</?[a-z]", re.IGNORECASE)
_STARRED = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_\n]+)\1(?![*_])")
_DOT = "[•◦▪▫●○■‣►▸➤\uf0b7]"
_DOT_WITHIN = re.compile(f"(?<=\\S) *(?={_DOT})")
_BULLET = re.compile(rf"\A(?:{_DOT}|[-–—*·](?= |[^\W\d])|[1-9][.)] ) *")


def without_markup(text: str) -> str:
    """A text with any other tag is left as it is: one that strikes words out changes the sense."""
    plain = _STYLE_TAG.sub("", _ITEM_TAG.sub("\n• ", _LINE_TAG.sub("\n", text)))
    if _OTHER_TAG.search(plain):
        return text
    if plain != text:
        plain = html.unescape(plain)
    return _STARRED.sub(r"\2", _STARRED.sub(r"\2", plain))  # twice, for italics within bold


def with_plain_lines(text: str) -> str:
    """No line is empty, and every sort of bullet is the same."""
    lines = []
    for line in filter(None, map(str.strip, _DOT_WITHIN.sub("\n", text).splitlines())):
        if words := _BULLET.sub("", line):
            lines.append(words if words == line else f"• {words}")
    return "\n".join(lines)
