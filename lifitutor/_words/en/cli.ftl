cli-step = Step { $number }.
cli-made-up = The starter cards, board and dice are made up for teaching: they are not the club’s.
cli-reading-form = “{ $value }” is not of the form id=option, such as annul_annul=first.
cli-checked = { $passed } of { $count } { $count ->
        [1] scenario
       *[other] scenarios
    } passed.
cli-no-scenarios = This folder has no .yaml file.
cli-simulating = Playing
cli-simulated = Games: { $games } ({ $won } won, { $drawn } drawn). Decisions: { $decisions }.
cli-rule-cited = Rule { $rule }: cited { $count ->
        [1] once
       *[other] { $count } times
    }
