"""Which columns of a table hold the cards' rules, and how their cells make one text."""

from collections.abc import Mapping
from itertools import islice

from lifitutor._files.card_list_findings import Question
from lifitutor._files.card_list_tables import Table
from lifitutor._files.card_list_words import (
    Role,
    kind_in_title,
    kind_of,
    names_the_first,
    role_of,
    slug,
)
from lifitutor._files.decoding import tidied
from lifitutor._files.errors import Place, quoted
from lifitutor._files.spreadsheet import Cell, column_letters
from lifitutor._game.abilities import Kind
from lifitutor._wording.likeness import sounds_like_rules
from lifitutor._words import Message

Answers = Mapping[str, bool]  # by a question's key: whether that column holds rules

_CELLS_SAMPLED = 30
_WORDS_IN_A_SENTENCE = 4


def printed_text(text: str) -> str:
    """A line break is kept where it could end an ability."""
    lines = filter(None, map(tidied, text.splitlines()))
    return "\n".join(lines).replace(",\n", ", ")


def joined(texts: list[str]) -> str:
    """Each column holds an ability of its own."""
    closed = [text if text.endswith((".", "!", ":", ",")) else f"{text}." for text in texts[:-1]]
    return " ".join([*closed, *texts[-1:]])


def sample_of(table: Table, column: int) -> list[str]:
    """The first few cells of the column that have words in them."""
    cells = (row[column] for _, row in table.rows if column < len(row))
    worded = (cell for cell in cells if isinstance(cell, str) and any(map(str.isalpha, cell)))
    return list(map(printed_text, islice(worded, _CELLS_SAMPLED)))


def mostly_rules(texts: list[str]) -> bool:
    return 2 * sum(map(sounds_like_rules, texts)) >= len(texts) > 0


def heading_of(table: Table, column: int) -> str:
    cells: list[Cell] = table.header.cells[column : column + 1]
    return (tidied(str(cells[0])) if cells else "") or column_letters(column)


def text_columns(
    table: Table, others: list[int], title: str, place: Place, answers: Answers
) -> tuple[list[int], list[Question]]:
    """`others` are the columns that no field has claimed. One that is asked about is not read until
    the answer comes, unless it is headed as the text."""
    usual = table.header.columns.get("text", [])
    samples = {column: sample for column in others if (sample := sample_of(table, column))}
    roles = {column: role_of(heading_of(table, column)) for column in samples}
    further = [at for at, role in roles.items() if role is Role.FURTHER]
    read = usual + further
    if not usual and not any(names_the_first(heading_of(table, at)) for at in further):
        headed = [at for at, role in roles.items() if role is Role.RULES]
        described = [at for at, role in roles.items() if role is Role.DESCRIPTION]
        headed += [at for at in described if mostly_rules(samples[at])]
        read += headed[:1] or (described[:1] if _has_prophecies(table, title) else [])
    doubtful = [at for at in samples if at not in read and _could_be_rules(roles[at], samples[at])]
    # “Testo” is the flavour in a list that has its rules under “Effetto”.
    if usual and any(mostly_rules(samples[at]) for at in read + doubtful if at in samples):
        samples[usual[0]] = sample = sample_of(table, usual[0])
        if sample and not any(map(sounds_like_rules, sample)):
            doubtful.insert(0, usual[0])
    questions = []
    for column in doubtful:
        heading = heading_of(table, column)
        key = f"{slug(title) if title else ''}/{slug(heading)}"
        example = max(samples[column], key=sounds_like_rules)
        told = {"column": quoted(heading), "example": quoted(tidied(example))}
        asked = place.error("list-question", **told).message
        how = "list-answer-read" if column in usual else "list-answer-unread"
        how_to_answer = Message(how, {"question": asked, "number": len(read) + 1})
        questions.append(Question(key, asked, how_to_answer, answers.get(key)))
        if key in answers:
            read = [at for at in read if at != column] + [column] * answers[key]
    return sorted(read), questions


def _has_prophecies(table: Table, title: str) -> bool:
    """They must have their rules somewhere."""
    kinds = [kind_in_title(title), *(table.header.cell(row, "kind") for _, row in table.rows)]
    return Kind.PROPHECY in map(kind_of, kinds)


def _could_be_rules(role: Role | None, texts: list[str]) -> bool:
    if role is Role.NEVER_RULES:
        return False
    if any(map(sounds_like_rules, texts)):
        return True
    fewest = _WORDS_IN_A_SENTENCE if role is None else 2
    return role is not Role.NOTES and 2 * sum(len(t.split()) >= fewest for t in texts) >= len(texts)
