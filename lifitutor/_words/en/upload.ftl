upload-intro = Choose an xlsx, ods, CSV or YAML file with one card to a row, and see how each text is understood. Nothing changes until a judge confirms it.
upload-choose = Choose a file
upload-template = Download the template
upload-template-file = card-template.xlsx
upload-current = Download the current cards
upload-current-file = cards.xlsx
upload-large = A file this large keeps the server busy: sign in as a judge, then choose it again.
upload-only-examples = This file holds only the template’s examples. Replace them with the club’s cards.
upload-reading = Reading the cards…
upload-preview = Preview of { $file }
upload-row = Row { $row }
upload-added = To be added ({ $count }): { $names }
upload-changed = To be changed ({ $count }): { $names }
upload-removed = To be removed ({ $count }): { $names }
upload-same = These are the same cards that the club already has.
upload-only-judges = Only a judge can make this the club’s list.
upload-adopt = Make this the club’s list
upload-done = This is now the club’s list. Any earlier one is in the “{ $folder }” folder.
upload-done-waiting = The list is saved, but it is not in use yet: first the mistake named at the top of the page has to be mended. The old list is kept in the folder “{ $folder }”.
upload-to-gallery = See the cards
upload-to-confirm = { $count ->
        [one] 1 card to settle
       *[other] { $count } cards to settle
    }
upload-breaks-decks = This list cannot be used with the decks in the settings: correct one or the other first. { $cause }
upload-open = Nothing was changed: { $file } is open in Excel or LibreOffice. Close it and try again. If it is closed already, delete the hidden file { $lock } from the club’s folder.
upload-locked = Nothing was saved: { $file } cannot be written. Close it if it is open in Excel, or else check that it is not read-only; then try again.
upload-changed-meanwhile = Nothing was saved: the club’s cards have changed in the meantime. Check the differences and confirm again.
upload-is-rules = They are rules
upload-is-flavour = They are not rules
upload-answer-first = Before the list can be used, each column in doubt needs an answer.
upload-answers-unsaved = The list was changed, but the answers about its columns were not saved ({ $cause }). Upload it again.
upload-settled = What a judge has decided still holds ({ $count }): { $names }
upload-to-game = Go on with “Our game”
