"""A list is read whole, or what is left out of it is named."""

import pytest

from lifitutor._files.card_lists import MOST_WORDING, read_card_list
from lifitutor._files.card_template import card_sheet, card_template
from lifitutor._files.errors import InputError
from lifitutor._wording import write_wording
from tests.files.sheets import HEADER, NO, OGRE, ROWS, TITAN, csv_text, read, refusal, xlsx

DRAW, GAIN = "if destroyed: draw 1 prophecy", "if summoned: gain 1 attack lifo"
DRAW_AND_GAIN = f"{DRAW}, then gain 1 attack lifo"
BOTH = f"{DRAW}. {GAIN}"
FLAVOUR = "Corre nei boschi quando cala la notte"
STATS, WOLF = ["nome", "tipo", "attacco", "difesa"], ["Lupo", "normale", 2, 2]
BOLT = ["Saetta", "distruggi 1 mercenario"]


def meanings(cards):
    return {
        id: write_wording(card.abilities, "en") if card.understood else None
        for id, card in cards.designs.items()
    }


def kinds(cards):
    return {id: card.kind.value for id, card in cards.designs.items()}


def told(cards):
    assert all(notice.say("it") != notice.say("en") for notice in cards.notices("carte"))
    return "\n".join(notice.say("en") for notice in (*cards.notices("carte"), cards.summary))


def wolf(**columns):
    return csv_text([[*STATS, *columns], [*WOLF, *columns.values()]])


def test_a_sheet_takes_its_kind_from_its_contents_and_its_columns_from_a_sister():
    cards = read(xlsx(M=[HEADER, OGRE], Due=[["nome", "testo"], BOLT], Tre=[TITAN]))
    assert kinds(cards) == {"orco": "normal", "saetta": "prophecy", "maesta": "special"}
    assert meanings(cards)["maesta"] == DRAW
    assert "[Due]: There is no “Kind” column" in told(cards)
    assert "[Tre]: No row names the columns, so those of the sheet “M”" in told(cards)
    assert told(cards).endswith("with every text understood.")


def test_a_sheets_name_or_a_heading_gives_the_kind():
    fighters, texts = ["nome", "attacco", "difesa"], ["Nome", "Descrizione"]
    sheets = {
        "Mercenari normali": [fighters, ["Lupo", 2, 2]],
        "2 - Speciali": [fighters, ["Drago", 6, 6]],
        "Trabocchetti": [texts, ["Buca", "distruggi questo mercenario"]],
        "Promemoria": [texts, ["Muro", "sempre: proteggi tutti i tuoi mercenari"]],
    }
    cards = read(xlsx(**sheets))
    assert list(kinds(cards).values()) == ["normal", "special", "prophecy", "prophecy"]
    assert meanings(cards)["buca"] == "trap: destroy this mercenary"
    in_one = [row for title, rows in sheets.items() for row in ([title.strip("2 -")], *rows)]
    assert read(csv_text(in_one)).designs == cards.designs


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        ([["nome", "testo"], ["Avviso", FLAVOUR]], "not read. The column “Kind” is missing"),
        ([["nome", "attacco"], ["Lupo", 2]], "not read. The column “Kind” is missing"),
        ([["Lepre", 1, 1]], "not read: no row names its columns"),
        ([["Nome", "Tipo", "Tessera"], ["Anna", "normale", 7]], "does not seem to hold cards"),
        ([["nome", "testo"], ["Orco", DRAW]], "line 2: This row was not read. There is already"),
        ([WOLF, ["Lepre", "normale", "x", 1]], "line 2: This row was not read. Under “Attack”"),
    ],
)
def test_what_cannot_be_read_of_another_sheet_is_named_and_does_not_stop_the_list(rows, notice):
    cards = read(xlsx(Altro=rows, Carte=ROWS))
    assert cards.designs["orco"].attack == 4
    assert "[Altro]" in told(cards) and notice in told(cards)
    assert "but part of the file was left out" in told(cards)


def test_columns_are_not_borrowed_where_two_sisters_differ():
    swapped = [["nome", "tipo", "difesa", "attacco"], ["Orso", "normale", 1, 2]]
    cards = read(xlsx(A=[STATS, WOLF], B=swapped, C=[["Lepre", "normale", 1, 3]]))
    assert list(cards.designs) == ["lupo", "orso"]
    assert "[C]: This sheet was not read" in told(cards)


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        (xlsx(lambda book: setattr(book["B"], "sheet_state", "hidden"), A=ROWS, B=ROWS), "hidden"),
        (csv_text([WOLF, *ROWS]), "line 1: This row was not read, since it is above"),
        (xlsx(A=[HEADER, [*OGRE, "rara"]]), "Column ignored: G."),
        (csv_text([["n", *STATS], [1, *WOLF], ["Lepre 1 1"]]), "look like a card: “Lepre 1 1”"),
        (csv_text([["n", *STATS], [1, *WOLF], ["2,Lepre,normale,x,1"]]), "line 3: This row was"),
        (wolf(Descrizione=DRAW) + "Totale;;2;2;tutte le carte", "line 3: This row was not read"),
        (wolf(Note=FLAVOUR), "Column ignored: Note."),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_sheet_row_or_column_that_is_left_out_is_named(content, notice):
    assert notice in told(read(content))
    assert "every text understood" not in told(read(content))


@pytest.mark.parametrize("lang", ["it", "en"])
def test_our_own_spreadsheets_bring_no_notice(lang):
    for content in (card_template(lang), card_sheet(read(csv_text()).designs, lang)):
        assert read(content).notices("carte") == []


@pytest.mark.parametrize("usual", ",;\t")
@pytest.mark.parametrize("other", ",;\t|")
def test_a_row_with_another_separator_is_read(usual, other):
    numbered = [["n", *HEADER], [1, *OGRE]]
    content = csv_text(numbered, usual) + csv_text([[2, *NO]], other)
    assert read(content).designs["no"] == read(csv_text()).designs["no"]


def test_a_line_pasted_into_one_cell_is_read():
    assert list(read(xlsx(C=[STATS, WOLF, ["Lepre;normale;1;1"]])).designs) == ["lupo", "lepre"]


@pytest.mark.parametrize(
    "heading",
    ["Descrizione", "Description", "Rules Text", "Regole", "Ability 1", "Abilità speciale"],
)
def test_the_rules_are_found_under_other_headings(heading):
    cards = read(wolf(**{heading: DRAW}))
    assert (meanings(cards), cards.notices("carte")) == ({"lupo": DRAW}, [])


@pytest.mark.parametrize(
    "headings",
    [
        ("Potere", "Potere 2"),
        ("Potere", "Potere"),
        ("Descrizione", "Potere 2"),
        ("Ability 1", "Ability 2"),
        ("Testo", "Secondo potere"),
        ("1° effetto", "2° effetto"),
        ("Potere I", "Potere II"),
    ],
)
def test_each_column_of_powers_gives_an_ability(headings):
    assert meanings(read(csv_text([[*STATS, *headings], [*WOLF, DRAW, GAIN]]))) == {"lupo": BOTH}


def test_a_description_that_a_comma_cut_in_two_is_read_whole():
    content = f"nome,tipo,descrizione,rarità\nNo,profezia,{NO[5]}"
    assert read(content).designs["no"].printed == NO[5]


@pytest.mark.parametrize(
    ("columns", "unanswered", "as_rules", "as_flavour"),
    [
        ({"Descrizione": FLAVOUR}, "", None, ""),
        ({"Testo": DRAW, "Descrizione": GAIN}, DRAW, BOTH, DRAW),
        ({"Testo": DRAW, "Note": GAIN}, DRAW, BOTH, DRAW),
        ({"Potere 1": DRAW, "Descrizione": GAIN}, DRAW, BOTH, DRAW),
        ({"Dettagli": DRAW}, "", DRAW, ""),
        ({"Testo": FLAVOUR, "Potere 1": DRAW}, None, None, DRAW),
    ],
)
def test_a_column_that_could_be_rules_or_flavour_is_asked_about(
    columns, unanswered, as_rules, as_flavour
):
    content = wolf(**columns).encode()
    cards = read(content)
    (question,) = cards.findings.open_questions
    assert meanings(cards) == {"lupo": unanswered}
    assert "rules, or only flavour?" in told(cards) and "every text" not in told(cards)
    for is_rules, meaning in ((True, as_rules), (False, as_flavour)):
        answered = read_card_list(content, "carte", {question.key: is_rules})
        assert (meanings(answered)["lupo"], answered.findings.open_questions) == (meaning, [])


@pytest.mark.parametrize(
    ("heading", "meaning"), [("Testo 2", BOTH), ("Ambientazione", DRAW), ("Flavour", DRAW)]
)
def test_the_headings_that_a_question_suggests_answer_it(heading, meaning):
    cards = read(wolf(Testo=DRAW, **{heading: GAIN}))
    assert (meanings(cards)["lupo"], cards.findings.questions) == (meaning, {})


def test_further_columns_that_would_pass_the_limit_are_named_instead():
    rows = [[f"Lupo {n}", *WOLF[1:], "x" * (MOST_WORDING // 39)] for n in range(40)]
    assert "Column ignored: Potere 2." in told(read(csv_text([[*STATS, "Potere 2"], *rows])))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (f"{DRAW}\n{GAIN}", BOTH),
        (f"• {DRAW} • {GAIN}", BOTH),
        (f"- {DRAW}\n\n- {GAIN}", BOTH),
        (f"1) {DRAW}\n2) {GAIN}", BOTH),
        (f"* {DRAW}.\n* {GAIN}.", BOTH),
        (f"{DRAW}<br>{GAIN}", BOTH),
        (f"<ul><li>{DRAW}</li><li>{GAIN}</li></ul>", BOTH),
        ("if destroyed: draw 1\nprophecy\nif summoned:\ngain 1 attack lifo", BOTH),
        ("if destroyed:\ndraw 1 prophecy", DRAW),
        ("<b>If destroyed:</b> draw <i>1</i> prophecy", DRAW),
        ("**If destroyed:** draw 1 *prophecy*", DRAW),
        ("***If destroyed***: _draw 1 prophecy_", DRAW),
        ("[b]If destroyed:[/b] draw 1 prophecy", DRAW),
        ("if destroyed:\n• draw 1 prophecy.\n• gain 1 attack lifo.", DRAW_AND_GAIN),
        ("if destroyed:\ndraw 1 prophecy\ngain 1 attack lifo", DRAW_AND_GAIN),
        ("draw 1 prophecy\nif summoned\ngain 1 attack lifo", None),
        (f"{DRAW}\ndance a polka", None),
        (f"<s>{DRAW}</s>", None),
        (f"~~{DRAW}~~", None),
        (f"{DRAW}*", None),
    ],
)
def test_lines_bullets_and_emphasis_are_read_where_they_leave_one_meaning(text, meaning):
    assert meanings(read(wolf(testo=text))) == {"lupo": meaning}


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("trabocchetto", "distruggi questo mercenario"),
        ("Carta trabocchetto", "Trabocchetto: distruggi questo mercenario"),
        ("Profezia (trabocchetto)", "- distruggi questo mercenario"),
        ("Trap", "destroy this mercenary"),
        ("trappola", "Se un mercenario finisce qui, distruggilo"),
    ],
)
def test_a_card_listed_as_a_trap_is_one(kind, text):
    cards = read(csv_text([["nome", "tipo", "testo"], ["Buca", kind, text]]))
    as_yaml = read(f'buca: {{tipo: "{kind}", testo: "{text}"}}')
    for each in (cards, as_yaml, read(card_sheet(cards.designs, "it"))):
        assert meanings(each) == {"buca": "trap: destroy this mercenary"}


def places_blamed(content):
    with pytest.raises(InputError) as caught:
        read(content)
    return [line.partition(": ")[0] for line in caught.value.say("en").splitlines()]


def test_every_mistake_is_told_at_once_with_its_sheet_and_row():
    first = [STATS, ["Lupo", "normale", "due", ""], OGRE[:4], OGRE[:4]]
    content = xlsx(A=first, B=[STATS, ["Elfo", "eroe", 1, 1]], C=[["nome", "attacco", "difesa"]])
    rows = [("A", 2), ("A", 2), ("A", 4), ("B", 2), ("C", 1)]
    assert places_blamed(content) == [f"carte [{sheet}], line {row}" for sheet, row in rows]
    assert refusal(content) == ("list-not-whole", 2)
    as_yaml = "a: {kind: eroe}\nb: {kind: normal}\nc: {kind: normal, atack: 1}"
    assert places_blamed(as_yaml) == ["carte, line 1", "carte, line 3"]


def test_mistakes_past_the_hundredth_are_counted():
    content = csv_text([STATS, *([f"Lupo {n}", "normale", "x", 1] for n in range(130))])
    assert places_blamed(content)[99:] == ["carte, line 101", "… and 30 more remarks."]
