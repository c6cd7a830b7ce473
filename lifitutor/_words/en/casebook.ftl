casebook-intro = Rulings that the club’s judges have saved. Each is played again whenever you look, so it follows the club’s latest decisions.
casebook-empty = No ruling has been saved yet. Try a move on the bench, then tap “Save to the casebook”.
casebook-to-bench = Go to the bench
casebook-search = Search the casebook
casebook-search-by = Words, cards or a rule’s number
casebook-found = { $count ->
        [0] No case found. Try other words, a card’s name or a rule’s number.
        [one] 1 case found.
       *[other] { $count } cases found.
    }
casebook-saved-on = Saved on { $date }
casebook-changed = The ruling has changed since it was saved, so the title and note may be out of date.
casebook-changed-count = { $count ->
        [1] 1 ruling has changed since it was saved. It comes first.
       *[other] { $count } rulings have changed since they were saved. They come first.
    }
casebook-pinned = This case keeps an option chosen on the bench, whatever the club decides. { $option }.
casebook-earlier = { $count ->
        [1] This is the last move; the one before it is on the bench.
       *[other] This is the last move; the { $count } before it are on the bench.
    }
casebook-unplayable = It cannot be played to the end as it was saved.
casebook-damaged = This case is damaged ({ $cause }).
casebook-now = Now
casebook-after = After the decision
casebook-remove = Remove
casebook-really = Remove this case for everyone? That cannot be undone.
casebook-remove_yes = Yes, remove it
casebook-remove_no = Keep it
casebook-removed = The case has been removed.
casebook-for_judges = For judges
casebook-no-such-case = That case is not in the casebook. A judge may have removed it.
casebook-save = Save to the casebook
casebook-form-intro = Every member will be able to find this ruling, by its title, its note, its cards or its rule’s number.
casebook-form-title = Title
casebook-form-note = Note (optional)
casebook-form-save = Save
casebook-saved = The ruling is in the club’s casebook.
casebook-open = Open the casebook
casebook-title-needed = A case needs a title of up to { $title } characters. Its note may have up to { $note }.
casebook-unfinished = There is no ruling to save yet: play the move to its end first.
casebook-ask-cases = In the club’s casebook
casebook-ask-added = Among the rules that the club added
casebook-ask-decided = The club has decided this
casebook-ask-case = Case { $number }: { $title }
