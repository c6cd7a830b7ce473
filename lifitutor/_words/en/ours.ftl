ours-intro = Here the club’s real game is put in: board, dice, battle, victory, rules, cards and decks. It takes the judges’ passphrase.
ours-steps = The steps
ours-step-board = Board
ours-step-dice = Dice
ours-step-battle = Battle
ours-step-victory = Victory
ours-step-rules = Rules
ours-step-cards = Cards
ours-step-decks = Decks
ours-step-trial = Trial
ours-intro-board = Pick the shape, then mark the towers and the special squares.
ours-intro-dice = How many dice do you use, and with what faces?
ours-intro-battle = What is added up in a battle?
ours-intro-victory = How is the game won?
ours-intro-rules = The rules that you have added to the 42, and those that you have reworded.
ours-intro-cards = Your cards and their pictures. Pictures are saved at once.
ours-intro-decks = Which cards is the practice game played with?
ours-intro-trial = Does the game that you have put in hold up?
ours-on = Go on
ours-save-and-on = Save and go on
ours-save = Save
ours-saved = All is saved.
ours-unsaved = Not saved yet.
ours-undo = Undo
ours-discard = Discard what is not saved
ours-stale = The club’s folder has changed meanwhile, and what is not saved no longer fits: undo it or discard it. { $cause }
ours-cannot-edit = Nothing was saved: { $file } is written in a way that cannot safely be changed from here, with anchors (&) for instance. It has to be edited by hand.
ours-less = Decrease: { $label }
ours-more = Increase: { $label }
ours-apply = Apply
ours-add = Add
ours-clubs = In your game
ours-clubs-switch = Go back to lifitutor’s
ours-made-up = For now, as lifitutor made it up
ours-made-up-switch = That is how we play too
ours-shape = The shape
ours-track = Track
ours-ring = Ring
ours-lanes = Two lanes
ours-track-hint = Red goes from the first square to the last, and Blue the other way.
ours-ring-hint = Each goes once round. Red starts on square 1.
ours-lanes-hint = Each starts in their own lane; the shared squares come after.
ours-typed-hint = The routes were typed: another shape or number of squares replaces them.
ours-squares = Squares
ours-shared = Shared squares
ours-blue-start = Blue’s first square
ours-same-way = Same way
ours-opposed = Opposite ways
ours-length = A board can have from { $least } to { $most } squares.
ours-tap-a-square = Tap a square to make it a tower or a special square.
ours-square = Square { $number }
ours-plain = Plain
ours-tower = Tower
ours-special = Or special: whoever lands on it…
ours-special-example = goes back to the start
ours-understood = Understood as: “{ $wording }”
ours-ground = It is on the ground of
ours-nobody = Nobody
ours-squares-cleared = { $squares_count ->
        [one] The tower or special square on { $squares } no longer fits, and was taken off
       *[other] The towers or special squares on { $squares } no longer fit, and were taken off
    }.
ours-fewer-towers = The victory has changed too: { $count ->
        [0] towers can no longer win
        [one] one enemy tower is now enough
       *[other] { $count } enemy towers are now enough
    }.
ours-typed = Another shape: type the routes
ours-typed-how = The squares in order, from the first: “11-20, 1-10”. “18-13” counts down.
ours-typed-routes = { $side }’s route
ours-typed-home = { $side }’s ground
ours-photo = A photo of your board
ours-photo-upload = Upload a photo
ours-photo-another = Upload another photo
ours-photo-hint = Take it from above. You will then tap its squares in order, and games will be drawn on it.
ours-photo-restart = Mark the squares again
ours-photo-remove = Remove the photo
ours-mark = Tap square { $number }
ours-mark-how = Begin on Red’s first square and follow Red’s route. With two lanes: Red’s first, then Blue’s, and last the shared squares.
ours-mark-finish = Done: { $count } squares
ours-numbered = Numbered dice
ours-sides = Sides of a numbered die
ours-lifi = Lifi
ours-lifo = Lifo { $number }
ours-faces = Faces
ours-faces-hint = Below, tap a lifo’s face to change it.
ours-face-becomes = In its place
ours-dice-are = { $count ->
        [one] One lifo
       *[other] { $count } lifi
    } and { $numbered ->
        [one] one numbered die
       *[other] { $numbered } numbered dice
    }, of { $sides } sides.
ours-attacker = The attacker adds up
ours-defender = The defender adds up
ours-attack = Attack
ours-defence = Defence
ours-aggression = Aggression
ours-attacker-dice = The attacker’s dice
ours-defender-dice = The defender’s dice
ours-lifo-worth = A lifo’s worth
ours-ties-hint = What a tie does is decided in “Questions for the club”.
ours-battle-declared = The players say who has won the battle.
ours-counts-nothing = Each fighter has to count at least one thing.
ours-arrive = Mercenaries past the end of their route
ours-towers = Enemy towers held
ours-fallen = Enemy mercenaries destroyed
ours-ways-hint = Reaching any one of these numbers wins. With 0, that is no way to win.
ours-no-way = There has to be a way to win: add another first.
ours-rule-new = Rule { $number }
ours-rule-text = Its text
ours-rule-remove = Remove the rule
ours-rule-example = No player may play more than 2 prophecies per turn.
ours-rule-new-hint = If the engine understands it, it binds both players. If not, it stays text, which the search finds.
ours-rule-followed = The engine applies it, understood as: “{ $wording }”
ours-rule-is-text = It stays text: the engine does not apply it. { $cause }
ours-rule-in-file = It comes from the file with the rules’ text, and is changed there.
ours-rules-no-text = If you copy your rules into the club’s folder as rules.txt, you will see here which are worded otherwise than those that lifitutor knows.
ours-rules-all-alike = In your text, no rule is worded otherwise than the one that lifitutor knows.
ours-rule-reworded = Rule { $number } is worded otherwise
ours-rule-theirs = Your text: “{ $text }”
ours-rule-ours = What the engine applies: “{ $text }”
ours-rule-limit = In your game, though, the engine uses your limit in place of 4: { $limit }.
ours-rule-same = The meaning is the same
ours-rule-to-compare = Until a judge confirms it, rulings that cite this rule show your text, and are not settled.
ours-rule-compared = A judge has confirmed it. Tap again to take that back.
ours-cards-list = The card list
ours-cards-upload = Upload the list
ours-cards-settle = Settle the cards not understood
ours-cards-count = { $count ->
        [0] The club has no cards of its own yet, and plays with those that lifitutor made up
        [one] The club has one card
       *[other] The club has { $count } cards
    }.{ $unread ->
        [0] { "" }
        [one] { " " }One is not understood.
       *[other] { " " }{ $unread } are not understood.
    }
ours-pictures = The pictures
ours-pictures-upload = Upload several pictures
ours-pictures-count = Cards with a picture: { $count } of { $of }.
ours-pictures-hint = Each file must be named after its card, such as “Rat King.jpg”. You can also copy them into a “pictures” folder inside the club’s.
ours-picture-choose = Choose a picture
ours-picture-change = Change the picture
ours-picture-remove = Remove the picture
ours-hands = The hands
ours-opening-hand = Opening cards
ours-hand-limit = Hand limit
ours-hands-hint = They go for each of the two hands: mercenaries and prophecies.
ours-deck-of = { $side }: { $count }
ours-deck-all = All the cards
ours-deck-none = None
ours-decks-own = Pick a player, then tap cards to put them in their decks or take them out.
ours-decks-starter = These are the cards that lifitutor made up: upload yours first, at the step “Cards”.
ours-trial-intro = Two automatic players play { $count } quick games of your game, with what is not saved yet.
ours-trial-start = Play { $count } games
ours-trial-playing = Games played: { $count } of { $of }
ours-trial-declared = You have decided that the players say who has won, so an automatic game would never end. Give a way to win at the step “Victory”.
ours-trial-done = How it went
ours-trial-play = Play a game yourself
ours-trial-hint = These players are hasty: they never answer the opponent, and play their cards much at random. At the table the figures will differ.
ours-trial-all-finish = All { $of } games ended with a winner.
ours-trial-some-finish = Games that ended with a winner: { $count } of { $of }. In the others nobody had won by turn { $turns }.
ours-trial-none-finish = None of the games, { $of } in all, had a winner by turn { $turns }. Check that the decks have enough mercenaries, and that the victory can be reached.
ours-trial-no-battle = There was not one battle.
ours-trial-length = A typical game ends in turn { $turns }, counting both players’ turns; eight in ten end between turn { $short } and turn { $long }.
ours-trial-sides = Wins: { $red } for Red and { $blue } for Blue. { $lead ->
        [ahead] Red has the advantage
        [behind] Blue has the advantage
       *[even] The difference may be luck
    }.
ours-trial-first = Whoever begins wins { $count } of { $of }: { $lead ->
        [ahead] beginning is an advantage
        [behind] beginning is a handicap
       *[even] no advantage shows
    }.
ours-trial-ways = How they are won: { $ways }.
ours-trial-by-arrive = { $count } by arriving
ours-trial-by-towers = { $count } by towers
ours-trial-by-fallen = { $count } by the fallen
ours-trial-by-card = { $count } by a card
ours-made-up-cleared = The towers and special squares that lifitutor made up are gone: mark your own.
ours-mark-taken = Square { $number } is already there.
ours-mark-or-finish = Tap square { $number }, if there is one
ours-special-hint = Type only what the square does, without its name: “advance 3”, “skip a turn”, “draw a prophecy”.
ours-towers-hint = No more towers can be asked for than each player can reach: mark them in the step “Board”.
