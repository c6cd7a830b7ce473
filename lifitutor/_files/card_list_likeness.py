"""Tells a sheet of cards, even one with mistakes in it, from a sheet of members or of scores."""

from itertools import islice

from lifitutor._files.card_list_tables import LOWEST_HEADER, filled_rows, header_of, shown
from lifitutor._files.card_list_words import kind_of, plain_words
from lifitutor._files.spreadsheet import Sheet
from lifitutor._game.abilities import Kind
from lifitutor._wording.likeness import sounds_like_rules

_OF_PEOPLE = {
    *("soci", "socio", "iscritti", "iscrizioni", "tesserati", "tessera", "quota", "quote"),
    *("cognome", "telefono", "cellulare", "email", "mail"),
    *("members", "member", "membership", "surname", "phone"),
}


def is_about_people(title: str) -> bool:
    return not _OF_PEOPLE.isdisjoint(plain_words(title))


def resembles_cards(sheet: Sheet) -> bool:
    if header := header_of(sheet):
        if len(header.columns) > 2 and (header.has_numbers or "text" in header.columns):
            return True
        # A member can be “normale” too, and have two small numbers beside the name.
        if any(map(is_about_people, shown(header.cells))):
            return False
    return any(_is_like_a_card(shown(row)) for _, row in islice(filled_rows(sheet), LOWEST_HEADER))


def _is_like_a_card(cells: list[str]) -> bool:
    kinds = {kind_of(cell) for cell in cells if len(cell) > 1} - {None}
    has_strength = sum(len(cell) < 3 and cell.isdecimal() for cell in cells) > 1
    if len(cells) > 1 and (Kind.PROPHECY in kinds or (has_strength and kinds)):
        return True
    return any(sounds_like_rules(cell) for cell in cells if " " in cell)
