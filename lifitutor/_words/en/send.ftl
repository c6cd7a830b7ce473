send-hand = { $source } puts { $card } into the hand of { $side }.
send-top = { $source } puts { $card } on top of the deck of { $side }.
send-bottom = { $source } puts { $card } at the bottom of the deck of { $side }.
send-deck = { $source } puts { $card } into the deck of { $side }.
send-grave = { $source } sends { $card } to the grave of { $side }.
send-removed = { $source } removes { $card } from the game.
send-brought-back = { $source } brings back { $card }, which was out of the game.
send-stolen = With { $source }, { $side } takes { $card } into their hand; afterwards it goes back among its owner’s cards.
send-not-destroyed = Sending away is not destroying: { $why ->
        [special] it works even on a special such as { $card }
        [protected] protection does not save { $card }
       *[other] no “if destroyed” fires for { $card }
    }.
send-not-discarded = Sending to the grave is not discarding: the “if discarded” of { $card } does not fire.
send-shuffled = { $side } shuffles the deck of { $suit }.
send-looked = With { $source }, { $side } looks at { $cards }.
send-revealed = { $source } reveals { $cards } to both players.
send-reordered = { $side } reorders { $count ->
        [1] 1 card
       *[other] { $count } cards
    } in { $other }’s deck of { $suit }.
send-swapped-for-nothing = { $card } goes under its owner’s deck, and { $side } has no card to draw in its place.
send-no-draw = { $source } gives { $side } no card to draw.
send-enters = { $card } comes in on square { $square }, as the card allows.
send-no-room = No square that { $source } names can take { $card }.
send-serves = { $card } now fights for { $side }, but will go back to its owner’s grave.
send-summon-revives = For its aggression, summoning { $card } from the grave counts as bringing it back to life.
send-returned-not-destroyed = Going back to the hand is no destruction, so “if destroyed” does not fire for { $card }.
send-from-hand-not-destroyed = { $card } was in the hand, so its “if destroyed” does not fire.
