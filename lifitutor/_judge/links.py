"""Plain data as a token that fits in a link, and that shows when it has been cut or altered.

A token is the format's number, a dot, then zlib-compressed JSON in URL-safe base64.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from lifitutor._words import ExplainedError

FORMAT = "1"
LONGEST_LINK = 20_000  # characters of token; servers and browsers stop at about 24,000
_LARGEST_CONTENT = 2_000_000


def pack(data: object) -> str:
    text = json.dumps(data, separators=(",", ":"))
    return f"{FORMAT}.{_encoded(zlib.compress(text.encode(), 9))}"


def unpack(token: str) -> Any:
    version, _, body = token.partition(".")
    if version != FORMAT:
        newer = version.isdecimal() and len(version) < 3 and body
        raise ExplainedError("judge-link-newer" if newer else "judge-link-broken")
    try:
        packed = urlsafe_b64decode(body + "=" * (-len(body) % 4))
        inflater = zlib.decompressobj()
        text = inflater.decompress(packed, _LARGEST_CONTENT)
        # zlib's checksum covers the content; this covers stray or missing characters around it.
        if inflater.eof and not inflater.unused_data and _encoded(packed) == body:
            data = json.loads(text)
            json.dumps(data, ensure_ascii=False).encode()  # half a character raises here
            return data
    except (ValueError, zlib.error, RecursionError):
        pass
    raise ExplainedError("judge-link-broken")


def _encoded(packed: bytes) -> str:
    return urlsafe_b64encode(packed).decode().rstrip("=")
