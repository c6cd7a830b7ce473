why-not-own-turn = { $card } says “each of your turns” and is { $side }’s: in { $active }’s turn it does not fire.
why-not-destroyed = { $card } was not destroyed, so its “if destroyed” does not fire.
why-no-annul = { $source } does not say “annul”, so it does not stop { $what }.
why-backwards = { $card } is { $side }’s, so for it back is towards square { $first }, where { $side } starts.
why-untouched = None of this moves { $card }, which stays { $place ->
        [hand] in the hand
        [deck] in the deck
        [grave] in the grave
       *[other] where it is
    }.
why-card-draws = The text of { $source } says to draw.
why-annul-elsewhere = { $source } annuls only { $what }, and not { $spared }.
why-short-anyway = There would be too few even counting { $card }, whose power it is.
