"""Changes values in a YAML text that a person wrote, and leaves their comments and layout alone."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from lifitutor._files.italian import Route, english_key, in_italian, italian_keys
from lifitutor._files.yaml_text import in_one_line

_INDENT = "  "


class _Entry(NamedTuple):
    """A key of a mapping that has one to a line, on `lines` of the text."""

    typed: str
    column: int
    lines: range
    value: yaml.Node


def edited(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """`text` holds `old`, and is to hold `new`. The caller checks that it does: anchors, for one,
    are not followed. What is added is in Italian if some key of the text is."""
    root: Any = yaml.compose(text, yaml.CBaseLoader)
    italian = any(english_key((), key.value) != key.value for key, _ in root.value)
    if not _has_a_line_each(root):
        comments = _comments(text, range(text.count("\n") + 1))
        lines = [line for key in new for line in _written((key,), new[key], italian)]
        return "\n".join([*comments.values(), *lines, ""])
    return _with_changes(text, (), old, new, italian)


def _with_changes(
    text: str, route: Route, old: dict[str, Any], new: dict[str, Any], italian: bool
) -> str:
    # Additions come first, so that a mapping is never left empty on the way.
    for key in dict.fromkeys([*new, *old]):
        before, after = old.get(key), new.get(key)
        if before == after:
            continue
        entry = _entries(text, route).get(key)
        is_open = entry and _has_a_line_each(entry.value)
        if is_open and isinstance(before, dict) and isinstance(after, dict) and after:
            text = _with_changes(text, (*route, key), before, after, italian)
        else:
            text = _with_entry(text, (*route, key), after, italian)
    return text


def _has_a_line_each(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _entries(text: str, route: Route) -> dict[str | int, _Entry]:
    node: Any = yaml.compose(text, yaml.CBaseLoader)
    found: dict[str | int, _Entry] = {}
    for depth in range(len(route) + 1):
        node = found[route[depth - 1]].value if depth else node
        found = {
            english_key(route[:depth], key.value): _Entry(
                key.value,
                key.start_mark.column,
                range(key.start_mark.line, max(_last_line(key), _last_line(value)) + 1),
                value,
            )
            for key, value in node.value
        }
    return found


def _last_line(node: Any) -> int:
    """The mark that ends a block is at whatever comes next, past any comments."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.line) - int(node.end_mark.column == 0)
    last = node.value[-1]
    return max(map(_last_line, last if isinstance(last, tuple) else [last]))


def _with_entry(text: str, route: Route, value: Any, italian: bool) -> str:
    """With no value, without it."""
    lines, entries = text.rstrip("\n").split("\n"), _entries(text, route[:-1])
    entry, last = entries.get(route[-1]), [*entries.values()][-1]
    margin = " " * last.column
    new = [] if value is None else _written(route, value, italian, entry and entry.typed)
    if entry is None and len(route) == 1:
        lines += ["", *(margin + line for line in new)]
    elif entry is None:
        lines[last.lines.stop : last.lines.stop] = [margin + line for line in new]
    else:
        comments = _comments(text, entry.lines)
        # After a bare text, a `#` may be taken for more of it.
        if new and (new[0][-1] in ":]}" or isinstance(value, int)) and entry.lines[0] in comments:
            new[0] += f"  {comments.pop(entry.lines[0])}"
        kept = [*comments.values(), *new]
        lines[entry.lines.start : entry.lines.stop] = [margin + line for line in kept]
    return "\n".join([*lines, ""])


def _comments(text: str, among: range) -> dict[int, str]:
    """By line. A `#` inside a value begins none."""
    lines, starts = text.split("\n"), dict.fromkeys(among, 0)
    for token in yaml.scan(text, yaml.CBaseLoader):
        start, end = token.start_mark, token.end_mark
        if (start.line, start.column) != (end.line, end.column):
            starts |= {line: len(lines[line]) for line in range(start.line, end.line)}
            starts[end.line] = end.column
    rests = {line: lines[line][starts[line] :].strip() for line in among}
    return {line: rest for line, rest in rests.items() if rest.startswith("#")}


def _written(route: Route, value: Any, italian: bool, typed: str | None = None) -> list[str]:
    key = str(route[-1])
    key = typed or (italian_keys(route[:-1]).get(key, key) if italian else key)
    return list(_lines(key, in_italian(value, route) if italian else value))


def _lines(key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict) and value:
        yield f"{key}:"
        yield from (_INDENT + line for name in value for line in _lines(name, value[name]))
    elif isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        yield f"{key}:"
        yield from (f"{_INDENT}- {in_one_line(item)}" for item in value)
    else:
        yield f"{key}: {in_one_line(value)}"
