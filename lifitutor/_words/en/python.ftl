python-not-a-state = { $given } is not a state. Take one from a scenario’s “start”, or from an outcome.
python-not-an-action = { $given } is not an action. They are in lifitutor.actions.
python-not-a-scenario = { $given } is not a scenario. Get one from load_scenario, parse_scenario or lesson.
python-not-among = “{ $part }” cannot be { $given }. It takes: { $words }.
python-not-a-number = “{ $part }” takes whole numbers, not { $given }.
python-not-a-card = “{ $part }” takes a card’s id, not { $given }.
python-not-on-the-table = No card “{ $card }” is on this table. { $hint }
python-not-on-a-square = “{ $card }” does not begin on a square.
python-not-readings = “readings” takes a dictionary from id to option, not { $given }.
python-two-decks = “decks” takes two lists of ids: Red’s and Blue’s.
python-deck-size = A deck has from 1 to { $most } cards.
python-duplicate = “{ $card }” is twice in one deck, which rule 42 forbids.
python-one-variation = Give only one of “card”, “square” and “dice”.
python-among-needs-card = “among” lists what is to take the place of “card”, which is missing.
python-no-dice = { $step ->
        [0] No step of this scenario has dice or lifi.
       *[other] Step { $step } has no dice or lifi.
    }
python-too-many-throws = These dice have more than { $most } results.
