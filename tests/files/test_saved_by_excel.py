from lifitutor._files.card_lists import read_card_list

LIST = "Nome;Tipo;Attacco;Difesa;Aggressività\r\nNo;normale;4;3;2\r\n"


# yaml/pyyaml#613: a file's meaning depends on how it was saved, and No turns into false.
def test_a_card_named_no_and_an_accented_column_load_the_same_from_either_export():
    exports = [LIST.replace(";", ",").encode("utf-8"), LIST.encode("cp1252")]
    commas, semicolons = (read_card_list(content, "carte.csv").designs for content in exports)
    assert commas == semicolons
    assert [(card.name.it, card.aggression) for card in commas.values()] == [("No", 2)]
