title: {it: Il lifo Copiatore, en: The Copy lifo}
text:
  it: >-
    Se ti esce il Copiatore, scegli uno dei lifi usciti: il Copiatore vale come quello.
  en: >-
    If you throw a Copy lifo, pick one of the lifi that have come up: the Copy counts as that one.
phases: [throw]
chapter: {id: throws, place: 1}
questions:
  it: |
    cosa fa il lifo copiatore?
    quale lifo posso copiare
    come funziona il dado che copia?
    il copiatore può copiare qualsiasi faccia uscita?
    posso copiare un lifo che non è uscito o quello dell'avversario?
    scelgo io cosa duplica il copiatore
    mi è uscito il copia, posso copiare pesca o attacco?
    posso copiare il moltiplicatore?
    il lifo jolly cosa diventa
    col copiatore posso avere due attacchi?
    a che serve il simbolo della copia
    copiatore
    il copiatore può ripetere un lifo salta turno o scarta carte?
  en: |
    what does the copy lifo do?
    which die can the copier copy?
    how does the copycat face work
    can I choose any rolled lifo to duplicate?
    can I copy a lifo from my table or an earlier roll?
    I rolled the copy symbol
    what can the clone die become
    does copy give me a second one of another result
    copier
