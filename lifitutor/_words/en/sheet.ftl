sheet-title = The game on one page
sheet-print = Print or save as PDF
sheet-legend = A number points to the club’s rule. Whatever has a question mark is our assumption: the club may do otherwise.
sheet-assumed = Assumed:
sheet-phases = The six phases of a turn
sheet-phase-throw = Throw the lifi.
sheet-phase-upkeep = Write them down; check upkeep and blocked mercenaries.
sheet-phase-play = Summon mercenaries or play cards.
sheet-phase-move = Roll the numbered dice and move one mercenary.
sheet-phase-battle = Give battle, if you can.
sheet-phase-end = End the turn, and discard any cards beyond { $count } in either hand.
sheet-faces = The lifo faces
sheet-faces-note = The names are the club’s; the symbols are ours.
sheet-written-block_attack = In your turn, erases an opposing Attack lifo.
sheet-written-block_defence = In your turn, erases an opposing Defence lifo.
sheet-written-back = Can move an enemy mercenary back too.
sheet-written-reroll = Can change a Skip Turn.
sheet-written-draw = With two, you may draw from both decks.
sheet-written-swap = A card goes under its deck, and you draw the top one.
sheet-written-discard = The discarded card acts only if it says so.
sheet-written-skip_turn = Call the coin, annul it or reroll it.
sheet-written-copy = Copies a lifo that came up, of your choice.
sheet-written-multiplier = With Discard, empty one hand before the other.
sheet-ours-attack = +1 attack in a battle.
sheet-ours-defence = +1 defence in a battle.
sheet-ours-forward = One of your mercenaries goes one square on.
sheet-ours-back = By one square.
sheet-ours-reroll = Or any other lifo.
sheet-ours-draw = One card for each.
sheet-ours-discard = Discard one card.
sheet-ours-summon = Summon one mercenary from your hand.
sheet-ours-multiplier = Doubles another face.
sheet-ask = Ask the club before you play
sheet-ask-note = The rules do not say. We assumed “yes” each time.
sheet-worth = { $count ->
        [0] At your club it does not count in battle.
       *[other] At your club it is worth +{ $count } in battle.
    }
sheet-see-rulebook = { $count ->
        [one] One rule has been added or reworded: it is
       *[other] { $count } rules have been added or reworded: they are
    } in the rulebook.
