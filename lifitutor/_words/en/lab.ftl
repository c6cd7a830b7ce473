## The command

lab-copy = Your copy of the notebooks is in { $folder }
lab-kept = { $names_count ->
        [1] You changed { $names }, so it stays as it is. For the up-to-date version, rename it and run this command again.
       *[other] You changed { $names }, so they stay as they are. For the up-to-date versions, rename them and run this command again.
    }
lab-starting = JupyterLab is starting. If no browser opens, use the address that appears below. Press Ctrl-C to stop.
lab-unwritable = Cannot write in { $folder }: { $cause }. Choose another folder with --dir.

## Dashboards

lab-lesson = Lesson
lab-run-the-cell = To see the table, run the notebook: Run menu, then Run All Cells.
lab-no-such-language = The language can be "it" or "en", not { $given }.
lab-no-such-button = There is no button { $given }. There are: { $known }.
lab-no-such-choice = The choices go from 1 to { $count }, so there is no { $given }.
lab-no-such-level = There is no level { $given }. Levels have names like "14.watch", "14.predict" and "14.do".
lab-no-such-square = The board has no square { $given }.
lab-no-question = No question is on the table.
lab-no-bench-open = A link has led away from the judge’s bench. Go back to it from the menu.
lab-no-lesson-open = No lesson is on the table. Pick a rule first.
lab-again = From the start
lab-stops = The scenario cannot go on from here as it is written, so it stops.
lab-moment-on-show = This is a moment in the middle of a step. The bench can show it, but tries moves only between one step and the next.
lab-moment-back = Go back to before this step
lab-not-a-lesson = Lessons takes a rule’s number, a scenario or a file’s path, not { $given }.
lab-not-a-case = The bench takes a scenario, a state, a file’s path or the name of a case, not { $given }.
lab-no-such-case = There is no file or case “{ $name }”.{ $hint }
lab-given-twice = Give “{ $first }” or “scenario”, not both.
lab-not-a-state = “state” takes a state of the game, not { $given }.
lab-not-readings = “readings” takes a dictionary from a reading’s id to one of its options, not { $given }.
lab-no-such-step = The steps go from 0 to { $last }, so there is no { $given }.
lab-state-elsewhere = This scenario never comes to that state. Set “scenario” first, or put the state on a JudgesBench.
lab-state-under-way = The bench cannot start from this state, since a move is still under way. Answer first, for instance with default_answer, or pass the scenario that leads here.
lab-state-remembers = The bench cannot start from this state: a written position would lose or change its { $parts }. Pass the scenario that leads here, and set “step”.
lab-state-impossible = The bench cannot take this position. { $cause }
lab-scenario-differs = On the bench, step { $step } of this scenario would not end as it does. Step through it with Lessons.

## The table in words

lab-moment = { $side }’s turn, phase: { $phase }.
lab-verdict = Verdict: { $verdict }
lab-side = { $side } — { $parts }.
lab-nothing = no cards
lab-placed = { $card } (square { $square })
lab-part-board = on the board: { $things }
lab-part-lasting = lasting cards: { $things }
lab-part-playing = awaiting an answer: { $things }
lab-part-hand = in hand: { $things }
lab-part-deck = in the decks: { $things }
lab-part-grave = in the graves: { $things }
lab-part-removed = out of the game: { $things }
lab-part-lifi = lifi: { $things }
