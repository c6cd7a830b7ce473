grave-revived = { $source } brings { $card } back to life from the grave{ $kind_id ->
        [special] : being a special mercenary is no obstacle
       *[other] { "" }
    }.
grave-recovered = { $source } recovers { $card } from the grave{ $kind_id ->
        [special] : being a special mercenary is no obstacle
       *[other] { "" }
    }.
grave-revived-on = { $card } comes back on square { $square }, where it could have been summoned.
grave-aggression-back = { $card } was destroyed and has been brought back to life, so it has its aggression again.
grave-aggression-not-destroyed = { $card } did not reach the grave by being destroyed, so its aggression stays spent.
grave-only-destruction-counts = Being sacrificed does not count for { $card } as being destroyed.
grave-aggression-revive_only = Going back to the hand is not coming back to life, so the aggression of { $card } stays spent.
grave-aggression-recover_too = { $card } was destroyed and has left the grave, so it has its aggression again.
grave-recovered-to-hand = Once recovered, { $card } goes to the hand.
grave-recovered-to-board = Once recovered, { $card } goes onto its first square.
grave-own-only = Only { $side }’s own grave counts, not the opponent’s.
