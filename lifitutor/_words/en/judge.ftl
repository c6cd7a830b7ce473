judge-link-broken = This link has been cut short or altered, so it cannot be opened. Ask for it again, and copy the whole of it.
judge-link-newer = This link was altered, or made by a newer lifitutor than this one, so it cannot be opened.
judge-link-unplayable = This link cannot be opened. { $cause }
judge-history-newer = A newer lifitutor kept a bench in this browser. It is left as it is, so this bench is kept only in its link.
judge-history-broken = The bench that this browser kept is damaged, and could not be opened.
judge-history-gaps = Some of the positions that this browser kept can no longer be played here, or are too many, and were left out.
judge-too-large = That is more than the bench can hold in a link, so it was left as it was.
judge-no-such-case = There is no case “{ $name }”.
judge-untitled = A position from the bench
judge-text-table = { $side }’s turn, { $phase } phase.
judge-text-card = - { $card } ({ $side }), { $where }{ $worded ->
        [1] : “{ $wording }”
       *[other] { "" }
    }
judge-text-lifi = - { $side }’s lifi: { $lifi }
judge-text-board = A board of { $count } squares{ $towers_count ->
        [0] { "" }
       *[other] , with towers on { $towers }
    }.
judge-text-square = - Square { $square }: “{ $wording }”
judge-text-other-line = What if, from the same table:
judge-too-big = This situation is too big for the bench: { $what }. Shorten it or, if it is a file, play it with “lifitutor run”.
judge-most-values = it holds more than { $most } values
judge-most-characters = its texts run to more than { $most } characters
judge-most-wording = the wording of its cards and squares runs to more than { $most } characters
judge-most-cards = it has more than { $most } cards
judge-most-at_hand = it has more than { $most } cards in play or in hand
judge-most-name = a card’s name has more than { $most } characters
judge-most-dice = it has more than { $most } dice
judge-most-play = too much happens in it
judge-unchecked = This situation is too long to check whether other readings or assumptions would change the outcome.
judge-more-events = { $count ->
        [one] One more event does not fit here.
       *[other] { $count } more events do not fit here.
    } To read it all, download the file from “Share” and play it with “lifitutor run”.
judge-text-earlier = { $count ->
        [one] The first step is left out here.
       *[other] The first { $count } steps are left out here.
    } To read it all, download the file and play it with “lifitutor run”.
