ui-product = lifitutor
ui-name = { $thing }
ui-close = Close
ui-back = Back
ui-menu = Menu
ui-to_home = lifitutor: home page
ui-switch_here = Switch to English
ui-menu-home = Home
ui-menu-ask = Ask a question
ui-menu-rulebook = Rulebook
ui-menu-bench = Bench
ui-menu-join = Invite the room
ui-menu-misses = Rules most missed
ui-menu-cards = Cards
ui-menu-decks = Deck check
ui-menu-import = Upload cards
ui-menu-glossary = Glossary
ui-menu-assumed = Assumptions
ui-menu-quick = Quick verdict
ui-menu-casebook = Casebook
ui-menu-questions = Questions for the club

## Addresses and the server

ui-bad_number = This link asks for “{ $name }={ $given }”, but that must be a number from { $low } to { $high }.
ui-bad_choice = This link asks for “{ $name }={ $given }”, but that must be one of: { $known }.
ui-loading = Setting the table…
ui-reconnecting = Connection lost. You will be back at this point as soon as it returns…
ui-working = One moment: this takes a little longer…
ui-sending = Sending the file…
ui-link_too_long = This link cannot be opened: it is longer than the { $count } characters that a link may have. Ask whoever sent it for the situation as a file.
ui-needs_script = This page needs JavaScript.
ui-serving = lifitutor is ready. Open it at:
ui-serving_stop = Press Ctrl-C to stop.
ui-port_busy = Port { $port } is already in use. Stop the program that holds it, or pick another with --port.
ui-port_unusable = Cannot listen on port { $port }: { $cause }. Pick another with --port.

## Home

ui-headline = Learn the game, one rule at a time
ui-tagline = The club’s rules, played out on the table and explained move by move.
ui-door-learn = Learn
ui-door-learn-is = The course, drills, a practice game
ui-door-learn-first = Play in 15 minutes, starting from nothing
ui-door-learn-again = Carry on with the course
ui-door-ask = Ask
ui-door-ask-is = A question, a rule, a card
ui-door-judge = Judge
ui-door-judge-is = A dispute: the verdict, and how certain it is
ui-door-club = The club
ui-door-club-is = The points to decide, and our game
ui-door-club-copy-is = What it has decided, and what is still open
ui-chapters = The lessons
ui-made_up_note = The board, dice and cards here are made up for teaching. Only the rules are the club’s.
ui-legend = Every ruling says what it rests on
ui-legend-written = Rule
ui-legend-written-means = The club’s rules say so.
ui-legend-reading = Reading
ui-legend-reading-means = The rule can be read in more than one way, and we picked one.
ui-legend-assumed = Assumption
ui-legend-assumed-means = The rules say nothing, so we filled the gap. Your club may do otherwise.

## Rulebook, glossary, assumptions

ui-rule = Rule { $number }
ui-rule_says = Rule { $number }. { $text }
ui-reading_of = { $rules_count ->
    [one] A reading of rule { $rules }
   *[other] A reading of rules { $rules }
}
ui-reading_titled = Reading: { $title }
ui-how_sure = How certain is it?
ui-whose_table = Whose cards and board these are
ui-premises = What we take for granted
ui-in_use = used here
ui-our_note = Our note:
ui-we_assume = Not in the rules: assumed.
ui-ask_the_club = To ask the club: “{ $question }”
ui-in_rulebook = Open in the rulebook
ui-watch_lesson = See the lesson
ui-rulebook_intro = The club’s rules in plain words, under the club’s own numbers. Tap an underlined word for its meaning.
ui-by-topic = By chapter
ui-by-phase = By phase
ui-by_number = Go to a rule by its number
ui-outside_turn = Before and outside the turn
ui-related = See also
ui-glossary_intro = The words of the game. They open with a tap wherever you see them underlined.
ui-all_assumptions = Everything we assumed
ui-assumed_intro = The rules give no board, cards, dice, battle count or way to win. We filled those gaps so that a game can be played. Nothing on this page is a rule of the club.
ui-readings = Readings
ui-readings_intro = These rules can be read in more than one way. The lessons follow the option that is marked.

## Lessons

ui-pick_lesson = Pick a lesson
ui-opening_hint = Tap any card, square or underlined word to look closer.
ui-step_of = Step { $step } of { $count }
ui-role-plain = The plain case
ui-role-mistake = The tempting mistake
ui-role-border = The borderline case
ui-so_far = Earlier in this step
ui-whole_step = The whole step, in order
ui-next = Next
ui-previous = Previous
ui-next_step = Skip ahead a step
ui-previous_step = Back a step
ui-next_phase = Next phase
ui-previous_phase = Previous phase
ui-onward-start = Start
ui-onward-reveal = What happens?
ui-onward-step = Next step
ui-key_help = ← → event · Shift ← → step · Shift ↑ ↓ phase

## The table

ui-table = The table
ui-board = The board
ui-phases = The phases of the turn
ui-lifi = Lifi table
ui-lifo = Lifo face
ui-lasting = lasting
ui-thrown = The throw
ui-announced = Announced, and open to an answer
ui-made_up = These cards are made up for teaching.
ui-board_made_up = This board is made up for teaching.
ui-dice_made_up = The rules name the faces but say little of them: these details are assumed.
ui-to_play = to play
ui-skips = Turns to skip: { $count }
ui-card_of = { $side }’s card
ui-attack = Attack
ui-defence = Defence
ui-aggression = Aggression
ui-mark-spent = aggression spent
ui-mark-protected = protected
ui-mark-blocked = blocked
ui-mark-targeted = targeted
ui-mark-chips = { $amount ->
    [one] 1 chip left
   *[other] { $amount } chips left
}
ui-square = Square { $number }
ui-square-plain = { $side }’s half
ui-square-first = { $side }’s first square
ui-square-tower = { $side }’s tower
ui-square-special = Special square
ui-square-neutral = Nobody’s ground
ui-square_ends = { $side }’s route ends here.
ui-square_starts = It is { $side }’s first square.
ui-score = { $side }’s { $way ->
        [arrive] arrivals
        [towers] enemy towers
       *[fallen] enemies destroyed
    }: { $count } of { $goal }
ui-menu-game = Our game
ui-square_does = For whoever lands here: “{ $wording }”.
ui-hand = Hand of { $suit }: { $count }
ui-pile-deck = { $side }’s deck of { $suit }
ui-pile-grave = { $side }’s grave of { $suit }
ui-pile-removed = { $side }’s cards out of the game
ui-pile-deck-short = deck
ui-pile-grave-short = grave
ui-pile-removed-short = out
ui-pile_size = { $count ->
    [0] No cards
    [one] 1 card
   *[other] { $count } cards
}
ui-top_first = { $size }, the top one first
ui-now_in-grave = in the grave
ui-now_in-removed = out of the game
ui-aimed_at = on { $targets }
ui-deed-prophecy = in play
ui-deed-power = power
ui-deed-trap = trap
ui-deed-square = special square
ui-deed-summon = summon
ui-deed-throw = throw
ui-deed-move = move
ui-deed-battle = attack
ui-deed-lifo = lifo
ui-dice = Dice: { $values }
ui-battle = Battle: { $attacker } attacks { $defender }
ui-versus = vs
ui-winner = { $side } wins
ui-drawn = Drawn game

ui-face-attack = Kept in the lifi table. Spend it in a battle for +1 attack.
ui-face-defence = Kept in the lifi table. Spend it in a battle for +1 defence.
ui-face-block_attack = Kept in the lifi table. It erases one of the opponent’s Attack lifi.
ui-face-block_defence = Kept in the lifi table. It erases one of the opponent’s Defence lifi.
ui-face-forward = Kept in the lifi table. It moves one of your mercenaries one square forward.
ui-face-back = Kept in the lifi table. It moves any mercenary one square back.
ui-face-reroll = Kept in the lifi table. It lets you throw one lifo again.
ui-face-draw = Draw one card.
ui-face-swap = Put one card from your hand under its deck, and draw the top one.
ui-face-discard = Discard one card.
ui-face-summon = Summon one mercenary from your hand.
ui-face-skip_turn = Call the toss of a coin, or lose the turn.
ui-face-copy = It becomes another face of the same throw.
ui-face-multiplier = It doubles another face of the same throw.
ui-to_bench = Open this on the bench
ui-edge_cases = Edge cases, on the bench
ui-legend-club = Decided by the club
ui-legend-club-means = The club has settled that reading, or confirmed or replaced that assumption.
ui-menu-start = Play in 15 minutes
ui-menu-course = Course
ui-menu-drill = Drills
ui-menu-review = Review my mistakes
ui-menu-exam = Exam
ui-menu-practice = Practice game
ui-menu-progress = My progress
ui-menu-sheet = The one-page sheet
ui-bookkeeping = Show the routine steps too
