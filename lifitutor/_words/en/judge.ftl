judge-link-broken = This link has been cut short or altered, so it cannot be opened. Ask for it again, and copy the whole of it.
judge-link-newer = This link was altered, or made by a newer lifitutor than this one, so it cannot be opened.
judge-link-unplayable = This link cannot be opened. { $cause }
judge-history-newer = A newer lifitutor kept a bench in this browser. It is left as it is, so this bench is kept only in its link.
judge-history-broken = The bench that this browser kept is damaged, and could not be opened.
judge-history-gaps = Some of the positions that this browser kept can no longer be played here, and were left out.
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
