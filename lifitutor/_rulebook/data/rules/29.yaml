title: {it: Anche gli speciali si recuperano, en: Specials can be recovered too}
text:
  it: >-
    Una profezia che recupera mercenari dalla tomba vale anche per i mercenari speciali, non solo
    per quelli normali.
  en: >-
    A prophecy that recovers mercenaries from the grave works on special mercenaries too, not just
    on normal ones.
phases: [play]
related: [30]
chapter: {id: specials, place: 4}
questions:
  it: |
    posso recuperare un mercenario speciale dalla tomba?
    le profezie possono resuscitare gli speciali?
    uno speciale morto può tornare in gioco
    la carta che riporta in vita vale anche per gli speciali o solo per i normali?
    quali mercenari posso riprendere dal cimitero con una profezia?
    il mio speciale è stato distrutto, è perso per sempre?
    si possono ripescare i mercenari dalla tomba
    mi hanno ucciso lo speciale, c'è modo di riaverlo?
    recupera un mercenario dalla tomba: posso scegliere uno speciale
    gli speciali restano nel cimitero per sempre
    con che carte si riporta in vita uno speciale?
  en: |
    can I revive a special mercenary?
    can a prophecy bring a special back from the graveyard?
    do resurrection spells work on specials or only normal ones
    my special died, is it gone for good?
    which mercenaries can be recovered from the grave?
    can I get a dead special back
    can specials be resurrected
    does return a mercenary from the grave include special ones
    can I pull my boss out of the graveyard with a spell
