format: 1
title:
  it: Il Notaio a mani vuote
  en: The Notary, empty-handed
rules: [17]

position:
  red: {hand: [bolt], deck: [omen], field: {knight: 10}}
  blue: {deck: [shield], field: {ogre: 20, notary: 25}}

steps:
  - say:
      it: Il Blu non ha nessuna carta in mano.
      en: Blue has no cards in hand.
    play: bolt
    target: ogre
    then: [{by: blue, power: notary}]
    expect:
      verdict: allowed
      rules: [17]
      blue: {grave: [ogre]}

question:
  ask:
    it: Il Notaio ferma il Fulmine?
    en: Does the Notary stop Bolt?
  choices:
    - say:
        it: No, e l’Orco viene distrutto
        en: No, and the Ogre is destroyed
      claim: {verdict: allowed, blue: {grave: [ogre]}}
    - say:
        it: Sì, senza scartare niente
        en: Yes, with nothing discarded
      claim: {verdict: annulled, blue: {grave: []}}
      why:
        it: >-
          Lo scarto non è un «se puoi»: è un requisito, e senza requisito il potere non si attiva.
        en: >-
          The discard is not an “if you can”: it is a requirement, and without it the power is not
          activated.
    - say:
        it: Sì, ma finisce lui nella tomba
        en: Yes, but he goes to the grave himself
      claim: {verdict: annulled, blue: {grave: [notary]}}
      why:
        it: >-
          Un costo non si paga con qualcos’altro: se manca ciò che il potere chiede, il potere non
          si usa.
        en: >-
          A cost cannot be paid with something else: if what the power asks for is missing, the
          power cannot be used.
