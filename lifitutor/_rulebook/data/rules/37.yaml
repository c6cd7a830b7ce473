title: {it: Quando scatta «ogni turno», en: When “each turn” goes off}
text:
  it: >-
    Un effetto con la scritta «ogni turno» scatta quando comincia il turno dell’avversario, al
    momento del lancio dei lifi.
  en: >-
    An effect worded “each turn” goes off as your opponent’s turn begins, at the moment when the
    lifi are thrown.
phases: [throw]
chapter: {id: timing, place: 2}
questions:
  it: |
    quando si attiva "ogni turno"?
    cosa significa ogni turno su una carta
    l'effetto ogni turno scatta anche nel turno dell'avversario?
    ogni turno si attiva prima o dopo il lancio dei lifi?
    la carta dice solo ogni turno, senza tuo: quando parte
    quali effetti scattano quando l'avversario lancia i lifi?
    in che momento vale un potere che funziona tutti i turni
    la carta dice "ogni turno pesca", vuol dire anche quando gioca lui?
    ogni turno: inizio o fine
    da quando parte l'effetto ogni turno
    dicitura ogni turno
  en: |
    when does an "each turn" effect trigger?
    what does every turn mean on a card
    does every turn include my opponent's turn?
    does an each turn power fire when the lifi are rolled?
    the card just says "every turn", at what point does it happen
    card says every turn draw one, is that at the start of his turn or mine
    each turn keyword timing
    when's the first time an every turn ability goes off
