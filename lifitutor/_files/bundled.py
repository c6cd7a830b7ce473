"""Where the starter cards, the lessons and the notebooks are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# Inside the package when it is installed, at the top of the repository in a checkout.
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
