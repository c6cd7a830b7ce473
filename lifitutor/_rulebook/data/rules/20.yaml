title: {it: Scartato non vuol dire distrutto, en: Discarded is not destroyed}
text:
  it: >-
    Per un mercenario che hai in mano, un potere con la scritta «se viene distrutto» non vale.
    Vale invece un potere con la scritta «se viene scartato».
  en: >-
    For a mercenary in your hand, a power worded “if destroyed” does not work. A power worded “if
    discarded” does.
phases: [upkeep, play, end]
related: [28, 33, 38]
chapter: {id: costs, place: 3}
questions:
  it: |
    se scarto un mercenario si attiva il potere se viene distrutto?
    il potere "se viene distrutto" vale anche dalla mano?
    scartato e distrutto sono la stessa cosa
    quando si attiva "se viene scartato"?
    un mercenario in mano finisce nella tomba, conta come distrutto?
    i poteri dei mercenari in mano si attivano?
    ho scartato un mercenario dalla mano, parte il suo potere
    differenza tra scartare e distruggere
    mi distruggono un mercenario che ho in mano, fa effetto?
    il lifo mi fa scartare un mercenario che ha "quando viene distrutto pesca", pesco?
    il mercenario ha scritto se viene scartato e lo scarto, funziona
    l'effetto alla morte vale se la carta non era in campo ma in mano
    buttare un mercenario dalla mano conta come ucciderlo?
  en: |
    does "if destroyed" trigger when the mercenary is discarded from my hand?
    is discarding the same as destroying?
    when does an if discarded power work
    do death triggers work from the hand?
    I discarded a mercenary, does its ability go off?
    do the powers of mercenaries still in my hand activate
    my merc says when destroyed draw a card but it got discarded
    on-death ability of a card that never left my hand
    my mercenary says if discarded, does that fire
