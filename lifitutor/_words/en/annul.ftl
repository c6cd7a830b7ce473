annul-nothing = Nothing is waiting to take effect, so { $source } has nothing to annul.
annul-first-stands = { $what } is itself an annul, and the first annul stands: { $source } cannot annul it.
annul-face = Annul works on everything, lifi too: { $source } annuls { $face }.
annul-skip-turn = With { $face } annulled, { $side } needs no coin toss for it.
annul-one-face = An annul cancels one face. The rest of the throw stands: { $faces }.
annul-done = { $source } annuls { $what }{ $sort ->
        [prophecy] , so none of its effects happens
        [power] , so none of its effects happens
        [trap] , so none of its effects happens
       *[other] : annul works on everything
    }.
annul-square = A special square cannot normally be stopped, but { $source } { $by ->
        [prophecy] is a prophecy
       *[other] has a power
    } that annuls, so square { $square } does nothing.
annul-last-wins = An annul can itself be annulled: { $source } comes last, and wins.
annul-wins-clash = { $source } and { $what } clash, and in a clash the annul always wins.
annul-move-lost = The annulled move still counts as { $side }’s move for this turn.
annul-battle-lost = The annulled battle still counts as { $side }’s battle for this turn.
annul-summon-lost = Its summoning annulled, { $card } goes to the grave.
annul-no-refund = What { $side } paid is not given back.
annul-trap-lost = Annulled, { $card } is spent all the same and goes to the grave.
annul-other-sort = { $source } annuls only { $whose ->
        [enemy] the opponent’s
       *[other] a
    } { $sort ->
        [prophecy] prophecy
        [power] power
        [trap] trap as it goes off
        [move] move
        [battle] battle
        [summon] summon
       *[other] special square
    }, so it cannot stop { $what }.
annul-must-name = To annul a card in play, such as { $cards }, { $source } has to be aimed at it.
annul-too-late = An annul does not undo an effect that has resolved, or a lifo kept in the table.
annul-in-play-works = Annul works on everything, even on a card already in play: { $source } annuls { $card }, which goes to the grave.
annul-in-play-too_late = { $card } is already in play, so it is too late for { $source } to annul it.
annul-lifo-lost = The annulled lifo stays spent: { $side } does not get it back.
