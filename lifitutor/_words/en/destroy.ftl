destroy-special-immune = { $card } is a special mercenary, and { $source } is { $sort ->
        [trap] a trap
        [square] a special square
       *[other] a mercenary
    }: only a battle or a prophecy’s mass destruction can destroy it.
destroy-several-not-mass = { $source } does not say “all”, so it is no mass destruction and cannot destroy the special mercenary { $card }.
destroy-special-single = { $card } is a special mercenary, so { $source }, which destroys one at a time, cannot destroy it.
destroy-done = { $source } destroys { $cards }.
destroy-several-is-mass = { $source } destroys two or more, which makes it a mass destruction.
destroy-special-mass = { $source } is a prophecy that destroys en masse, so it destroys even the special { $cards_count ->
        [1] mercenary
       *[other] mercenaries
    } { $cards }.
destroy-trap-no-prophecy = Once laid, { $source } counts as a trap and not as a prophecy.
destroy-resolves-anyway = { $source } cannot destroy the special mercenary, but it is still used: whatever else it says happens.
destroy-protected = { $card } is protected, so { $source } cannot destroy it.
destroy-protected-from-square = Protection holds against a special square as it does against a card.
destroy-not-annulled = { $named ->
        [1] { $shield } protects { $card } but
       *[other] The protection of { $card }
    } does not annul { $source }{ $rest ->
        [none] , which still counts as used
        [draw] , so { $side } still draws
        [both_draw] , so both players still draw
        [gain] , so { $side } still gains its lifi
       *[other] , so its other effects still happen
    }.
destroy-mass-fires = { $card } falls in a mass destruction, and activates its power if it can.
destroy-mass-if_destroyed = { $card } has a power that does not say “if destroyed”, and even a mass destruction does not set that off.
destroy-mass-any = In a mass destruction the power of { $card } fires once, whatever its timing.
