cost-no-discard = { $source } costs { $count ->
        [1] 1 discard
       *[other] { $count } discards
    }, and { $side } has { $held ->
        [0] no card
        [1] only 1 card
       *[other] only { $held } cards
    } to give: no full payment, no effect.
cost-no-sacrifice = { $source } costs { $count ->
        [1] 1 sacrifice
       *[other] { $count } sacrifices
    }, and { $side } has { $held ->
        [0] no mercenary
        [1] only 1 mercenary
       *[other] only { $held } mercenaries
    } to give: no full payment, no effect.
cost-protected = { $cards } { $cards_count ->
        [1] is
       *[other] are
    } protected and cannot be sacrificed, even by the owner, so { $source } has no effect.
cost-burns-card = { $source } asked for the sacrifice, so it is the card that burns.
cost-burns-mercenary = The attempt burns { $cards }, and sets off no power.
cost-wrong-payment = The cost of { $source } is { $sacrifice } to sacrifice and { $discard } to discard, so it cannot be paid with { $cards }.
cost-unpaid-burned = { $card } was played without the means to pay, and is not taken back.
cost-unpaid-refused = { $card } cannot be paid for, so it stays in the hand.
