blurb:
  it: Metti la lezione e il banco in una pagina del club, fatta con Panel.
  en: Put the lesson and the bench on a page of the club’s own, made with Panel.
cells:
  title:
    text:
      it: |-
        # Una pagina del club

        `lifitutor.panel` offre la lezione e il banco come componenti di Panel, da affiancare ai tuoi. Scegli **Run ▸ Run All Cells**: la pagina compare in fondo.
      en: |-
        # A page of the club’s own

        `lifitutor.panel` has the lesson and the bench as Panel components, to go beside your own. Choose **Run ▸ Run All Cells**, and the page appears at the foot.
  setup:
    code: |-
      import panel as pn

      import lifitutor as lt
      from lifitutor.panel import JudgesBench, Lessons

      LANG = "$LANG"
      pn.extension()
  tables:
    text:
      it: |-
        ## Due tavoli

        Accettano gli stessi argomenti di quelli di `lifitutor.widgets`. `scenario`, `state`, `step`, `readings` e `lang` sono parametri: qui il banco riceve ogni posizione della lezione.
      en: |-
        ## Two tables

        They take the same arguments as those of `lifitutor.widgets`. `scenario`, `state`, `step`, `readings` and `lang` are parameters: here the bench is given each position of the lesson.
  tables-code:
    code: |-
      lessons = Lessons(21, lang=LANG)
      bench = JudgesBench(lessons.state, lang=LANG)


      def follow(event):
          bench.state = event.new


      watcher = lessons.param.watch(follow, "state")
  controls:
    text:
      it: |-
        ## I tuoi comandi

        Un cursore per il passo, una scelta tra due interpretazioni della regola 21 e una riga che dice che cosa c’è nelle tombe.
      en: |-
        ## Your own controls

        A slider for the step, a choice between two readings of rule 21, and a line that says what is in the graves.
  words:
    code:
      it: |-
        STEP, GRAVES = "Passo", "Nelle tombe"
        OPTIONS = {"Vince l’ultimo annulla": "last", "Vince il primo": "first"}
      en: |-
        STEP, GRAVES = "Step", "In the graves"
        OPTIONS = {"The last annul wins": "last", "The first wins": "first"}
  controls-code:
    code: |-
      slider = pn.widgets.IntSlider.from_param(lessons.param.step, label=STEP)
      choice = pn.widgets.RadioButtonGroup(options=OPTIONS)


      def read_as(event):
          lessons.readings = {"annul_annul": event.new}


      def show_reading(event):
          choice.value = event.new.get("annul_annul", "last")


      def graves(state):
          cards = [card for side in lt.Side for card in state.army(side).grave]
          return f"{GRAVES}: {', '.join(card.name[LANG] for card in cards) or '—'}"


      choice.param.watch(read_as, "value")
      lessons.param.watch(show_reading, "readings")
      line = pn.pane.Str(pn.bind(graves, lessons.param.state))
  trying:
    text:
      it: I comandi si possono azionare anche da una cella.
      en: They can be moved from a cell too.
  trying-code:
    code: |-
      slider.value = 3
      for option in ("first", "last"):
          choice.value = option
          assert bench.state == lessons.state
          print(option, line.object, sep=" · ")
      slider.value = 0
  page:
    text:
      it: |-
        ## La pagina

        Per aprirla fuori da Jupyter lancia `panel serve 9c-panel.ipynb` da un terminale, in questa cartella. Ogni visitatore avrà i suoi tavoli.
      en: |-
        ## The page

        To open it outside Jupyter, run `panel serve 9c-panel.ipynb` in a terminal, in this folder. Each visitor gets tables of their own.
  page-code:
    code: |-
      controls = pn.FlexBox(slider, choice, line, align_items="center")
      pn.Column(controls, lessons, bench, sizing_mode="stretch_width").servable()
