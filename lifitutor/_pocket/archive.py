"""Many files as one, in the form that front/archive.js reads without a library."""

import json
from collections.abc import Mapping


def archive(files: Mapping[str, bytes]) -> bytes:
    """Four bytes for the length of a JSON list of paths and sizes, that list, then the contents."""
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return b"".join([len(index).to_bytes(4), index, *(files[path] for path in paths)])
