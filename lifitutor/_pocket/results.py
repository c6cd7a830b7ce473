"""What is worked out at export, because it would be slow in a browser. See `_ahead.py`."""

from collections.abc import Iterator

from lifitutor._ahead import entry
from lifitutor._club.finding import added_rules
from lifitutor._club.model import Club
from lifitutor._files.documents import text_of
from lifitutor._files.game_set import starter_designs, starter_set, starter_setup, themed_set
from lifitutor._files.yaml_text import Parsed, parsed_text
from lifitutor._judge.cases import edge_cases
from lifitutor._pocket.library import our_files
from lifitutor._rulebook.search.answering import fitted_index
from lifitutor._words.messages import every_source, message_tree


def results_for(club: Club) -> dict[bytes, bytes]:
    added = added_rules(club)
    return dict(
        [
            entry(fitted_index, (added,), fitted_index(added)),
            entry(starter_designs, (), dict(starter_designs())),
            *(entry(each, (), each()) for each in (starter_setup, starter_set, themed_set)),
            entry(edge_cases, (), edge_cases()),
            *(entry(message_tree, (each,), message_tree(each)) for each in every_source()),
            *_data_files(),
        ]
    )


def _data_files() -> Iterator[tuple[bytes, bytes]]:
    """As `packaged_data` and `Document.read` will ask for them."""
    for name, path in our_files().items():
        if path.suffix != ".yaml" or name.startswith("_bundled/cards/"):
            continue
        if name.startswith("_rulebook/"):
            args = path.read_text("utf-8"), False, False
        else:
            args = text_of(path.read_bytes()), True, name.startswith("_bundled/")
        # Only a mistake would need the lines of the values.
        yield entry(parsed_text, args, Parsed(parsed_text(*args, name=name).data, {}))
