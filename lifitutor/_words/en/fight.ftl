fight-instead = Thanks to { $own ->
        [1] its own power
       *[other] { $source }
    }, { $card } is not destroyed: what the card says happens instead.
fight-restored = { $source } gives aggression back to { $cards }.
fight-exhausted = { $source } spends the aggression of { $cards }.
fight-aggression-twice = { $card } has already used its aggression in this battle.
fight-nobody = { $source } does not find two mercenaries to set fighting.
fight-owed = { $card } can attack { $enemy }, and the text of { $source } says that it must.
fight-out-of-reach = { $card } attacks from up to { $count ->
        [1] one square
       *[other] { $count } squares
    } away, and { $enemy } is further off.
fight-from-afar = { $cause }, { $card } attacks from afar and stays where it is.
fight-one-at-a-time = A battle is already under way.
fight-not-begun = The battle of { $card } does not begin.
fight-begun = { $card } attacks { $enemy } at once, and this does not count as the turn’s battle.
fight-count = { $card } attacks with { $attack } and { $enemy } defends with { $defence }.
fight-altered = { $cause }, the { $stat ->
        [attack] attack
       *[other] defence
    } of { $card } is { $value } (printed: { $number }).
fight-in-order = The effects of { $cards } depend on other effects, so they are worked out last and only once, in that order.
fight-knacks-cancel = The cards favour both fighters, so the count stands.
fight-by-knack = By { $own ->
        [1] its own text
       *[other] the effect of { $source }
    }, { $card } { $what }. So { $winner } wins.
