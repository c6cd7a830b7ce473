cells:
  title:
    text:
      it: |-
        # lifitutor

        Le regole del club, giocate sul tavolo e spiegate mossa per mossa. Non serve saper programmare: scegli **Run ▸ Run All Cells** e in fondo alla pagina compare il tavolo, con tutte le lezioni.
      en: |-
        # lifitutor

        The club’s rules, played on the table and explained move by move. You need no programming: choose **Run ▸ Run All Cells** and the table, with every lesson, appears at the foot of the page.
  setup:
    code: |-
      from lifitutor.widgets import Lessons, use_language

      LANG = "$LANG"
      use_language(LANG)
  contents:
    text: $CONTENTS
  how:
    text:
      it: |-
        ## Il tavolo

        Scegli una regola dal menu e vai avanti con il pulsante verde. Dopo un clic sul tavolo funzionano anche i tasti: ← → per gli eventi, Maiusc ← → per i passi, Maiusc ↑ ↓ per le fasi.

        Ogni decisione dice su che cosa si basa: una **regola** scritta, un’**interpretazione** di una regola ambigua oppure un’**ipotesi** nostra, dove il regolamento tace. Tabellone, dadi e carte sono inventati per le lezioni: del club ci sono solo le regole.
      en: |-
        ## The table

        Pick a rule from the menu and move on with the green button. After a click on the table the keys work too: ← → for events, Shift ← → for steps, Shift ↑ ↓ for phases.

        Each ruling says what it rests on: a written **rule**, a **reading** of an ambiguous one, or an **assumption** of ours where the rules are silent. The board, dice and cards are made up for teaching: only the rules are the club’s.
  table:
    code: Lessons()
