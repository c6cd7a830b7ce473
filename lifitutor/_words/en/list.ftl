list-column-id = Id
list-column-name = Name
list-column-name_it = Italian name
list-column-name_en = English name
list-column-kind = Kind
list-column-attack = Attack
list-column-defence = Defence
list-column-aggression = Aggression
list-column-text = Text
list-column-notes = Notes
list-kind-normal = normal
list-kind-special = special
list-kind-prophecy = prophecy
list-kind-trap = trap

list-too-large = The file is larger than { $size } MB. If it holds pictures, save a copy without them.
list-unzips-too-large = Once unpacked, the file is larger than { $size } MB or has too many parts. Copy the cards alone into a new file.
list-too-much = The file holds far more than a card list needs. Copy the cards alone into a new file.
list-too-many-sheets = The file has more than { $most } sheets. Copy the cards alone into a new file.
list-too-many-rows = There is something below row { $most }, the last that can be read.
list-too-many-columns = There is something beyond column { $most }, the last that can be read.
list-too-many-cards = A list can hold at most { $most } cards.
list-too-much-wording = Together, the cards’ texts are longer than { $most } characters.
list-cell-too-long = A cell holds more than { $most } characters.
list-name-too-long = A name or an id can have at most { $most } characters.
list-other-format = This kind of file cannot be read. Save the list as xlsx, ods or CSV, without a password.
list-damaged = The file is damaged or has a password. Open it, and save it again as xlsx, ods or CSV.
list-open-quote = A quotation mark (") opens a cell here and is not closed at the end of that cell.
list-no-header = No row names the columns. Above the cards, put a row with: Name, Kind, Attack, Defence, Aggression, Text.
list-no-cards = There are no cards in the file.
list-column-missing = The column “{ $column }” is missing.
list-column-twice = A column is given twice, as “{ $one }” and as “{ $other }”. Remove or rename one.
list-row-too-long = This row has more cells than the header. If a text has a comma or a semicolon, put it in quotes (").
list-uncomputed = Under “{ $column }” there is an error, or a formula with no result. Type the value itself.
list-date = Under “{ $column }” there is a date or a time ({ $value }): the spreadsheet may have changed what was typed. Format the cell as text and type it again.
list-not-whole = Under “{ $column }” a whole number from 0 to { $most } is needed, not “{ $value }”.
list-no-name = This card has no name.
list-no-kind = “{ $card }” has no kind: write normal, special, prophecy, trap or reminder. If the row is not a card, remove it.
list-unknown-kind = The kind of “{ $card }” must be normal, special, prophecy, trap or reminder, not “{ $value }”.
list-no-number = The mercenary “{ $card }” has nothing under “{ $column }”. Write a number, even if it is 0.
list-prophecy-number = “{ $card }” is a prophecy, but has a number under “{ $column }”. Change the kind, or empty the cell.
list-card-outside = “{ $card }” is a card, but is not under “cards:”. Indent it like the others.
list-name-twice = There is already a card named “{ $card }” (row { $first }).
list-id-twice = Another card already has the id “{ $card }” (row { $first }). Give each its own, in a column headed “Id”.

list-lines = { $lines }
list-more =
    { $count ->
        [one] … and 1 more remark.
       *[other] … and { $count } more remarks.
    }
list-row-of-sheet = { $row } of the sheet “{ $sheet }”
list-row-left-out = This row was not read. { $cause }
list-row-no-card = This row was not read, since it does not look like a card: “{ $cells }”.
list-row-above = This row was not read, since it is above the names of the columns: “{ $cells }”.
list-sheet-left-out = This sheet was not read. { $cause }
list-unseen-comments = The comments attached to cells were not read. If one changes a card, put it in the card’s text.
list-unseen-hidden = There are hidden rows, and they were read like the others. Delete those that are no longer cards.
list-unseen-struck = Text that is struck through is read like any other. Delete whatever no longer holds.
list-sheet-hidden = This sheet was not read, since it is hidden.
list-sheet-other = This sheet was not read, since it does not seem to hold cards.
list-sheet-no-header = This sheet was not read: no row names its columns. If it holds cards, put a row above them with: Name, Kind, Attack, Defence, Aggression, Text.
list-sheet-borrowed = No row names the columns, so those of the sheet “{ $sheet }” were used.
list-kind-assumed = There is no “Kind” column, so these cards were taken as “{ $kind }”. If that is wrong, add one.
list-question = Does the column “{ $column }” hold rules, or only flavour? For example: “{ $example }”
list-answer-unread = { $question } For now it is not read. To answer, head the column “Text { $number }” if they are rules, or “Flavour” if they are not.
list-answer-read = { $question } For now it is read as rules. To answer, head the column “Text 1” if they are rules, or “Flavour” if they are not.
list-not-a-list = This does not look like a card list, so it is neither read nor changed. If it is one, put a row above the cards with: Name, Kind, Attack, Defence, Aggression, Text.
list-passed-over = This file is neither read nor changed. { $cause }

list-rules-not-text = This is not plain text. Save the rules as a .txt file.
list-no-rules = No numbered rule was found. Start each rule on a new line with its number, such as “1)”.
list-rule-twice = Rule { $rule } is given twice: it is also on line { $first }.
list-rule-unmarked = Rule { $rule } seems to begin here. If it does, start a new line with “{ $rule })”; if not, reword the line so that it does not look numbered.
list-rule-zero = Rules are numbered from 1. Give this one another number, or remove its 0 to make it a foreword.
list-rule-empty = Rule { $rule } has a number but no text.

list-mercenary = { $card } (row { $row }): { $kind }, attack { $attack }, defence { $defence }, aggression { $aggression }
list-prophecy = { $card } (row { $row }): { $kind }
list-printed = printed:       { $text }
list-understood = understood as: { $text }
list-faults = These cards cannot be followed whole. They are kept as printed: on the Cards page a judge can say what they mean, or have them applied by hand.
list-ignored =
    { $columns_count ->
        [one] Column ignored
       *[other] Columns ignored
    }: { $columns }.
list-summary-in-part =
    { $count ->
        [one] 1 card read
       *[other] { $count } cards read
    }, but part of the file was left out{ $faults ->
        [0] .
        [one] ; 1 cannot be followed whole.
       *[other] ; { $faults } cannot be followed whole.
    }
list-examples-ignored =
    { $count ->
        [one] 1 example row of the template was ignored.
       *[other] { $count } example rows of the template were ignored.
    }
list-summary =
    { $count ->
        [one] 1 card read
       *[other] { $count } cards read
    }{ $faults ->
        [0] , with every text understood.
        [one] ; 1 cannot be followed whole.
       *[other] ; { $faults } cannot be followed whole.
    }

list-sheet-cards = Cards
list-sheet-help = Help
list-example-note = Example: overwrite or delete this row.
list-example-plain = Lancer (example)
list-example-plain-text = { "" }
list-example-power = Colossus (example)
list-example-power-text = If destroyed: draw 1 prophecy
list-example-prophecy = Landslide (example)
list-example-prophecy-text = Discard 1: destroy 1 enemy mercenary
list-example-answer = Veto (example)
list-example-answer-text = Any time: annul
list-help-rows = On the sheet “Cards”, write one card on each row. Overwrite or delete the examples: any left as they are will be ignored.
list-help-kind = The kind is normal or special for a mercenary, and prophecy for every other card, traps included.
list-help-numbers = Attack, defence and aggression are whole numbers. A mercenary needs attack and defence; for a prophecy leave all three empty.
list-help-text = Copy the text as it is printed on the card, in Italian or English. Put a full stop between two abilities.
list-help-unread = When you load the file, you see how each text was understood. A card that cannot be followed whole is kept and marked, and its effect is applied by hand.
list-help-names = No two cards may have the same name. List a card once, even if several players have it.
list-help-others = You may reorder the columns and add your own. A second ability may go under “Text 2”; other columns are ignored, and so is this sheet.
list-help-save = Save the file as xlsx, ods or CSV.
list-no-effect = no effect
list-column-article = Italian article
list-unknown-article = “{ $value }” is no Italian article, so that of “{ $card }” was guessed. Write il, lo, la, l’, i, gli or le; for a proper name, “nessuno” or “nessuna”.
list-help-article = The column “Italian article” is optional: use it only where the Italian pages guess wrong. Write il, lo, la, i, gli or le; for a proper name, “nessuno” (masculine) or “nessuna” (feminine).
