from lifitutor import actions as do
from lifitutor import attempt, legal_actions, parse_scenario, run_scenario
from lifitutor._game.sides import RED
from lifitutor._play.rolling import as_made

BEFORE_A_BATTLE = """
format: 1
dice: {lifi: [[attack]], numbered: [2, 100]}
game: {battle: {attacker: [die], defender: [die]}}
position: {red: {field: {ogre: 6}}, blue: {field: {knight: 8}}}
steps: [{move: ogre, dice: [1, 1]}]
"""


def test_of_dice_that_differ_both_fighters_roll_the_largest():
    state = run_scenario(parse_scenario(BEFORE_A_BATTLE))[-1].after
    for sort in (do.Attack, do.Pass):
        while moves := [each for each in legal_actions(state, RED) if isinstance(each, sort)]:
            state = attempt(state, moves[0]).state
    rolls = [as_made(do.RollDice(RED, (1, 1)), state, seed).dice for seed in range(5)]
    assert all(max(fighter) > 2 for fighter in zip(*rolls, strict=True))
