blurb:
  it: Risolvi una disputa, a mano o partendo da un tuo scenario.
  en: Settle a dispute, by hand or from a scenario of your own.
cells:
  title:
    text:
      it: |-
        # Il banco del giudice

        Prepara la situazione della disputa, prova la mossa contestata e leggi la decisione, con ciò su cui si basa.

        Per far comparire i tavoli scegli **Run ▸ Run All Cells**.
      en: |-
        # The judge’s bench

        Set up the disputed situation, try the move in question and read the ruling, with what it rests on.

        To bring up the tables, choose **Run ▸ Run All Cells**.
  setup:
    code: |-
      import ipywidgets

      import lifitutor as lt
      from lifitutor.widgets import JudgesBench, Lessons, use_language

      LANG = "$LANG"
      use_language(LANG)
  table:
    code: JudgesBench()
  cells:
    text:
      it: |-
        ## Da una cella

        `press` preme i pulsanti per nome, quindi la lingua conta; `buttons` li elenca e `square` tocca una casella. Si può piazzare un trabocchetto su una torre?
      en: |-
        ## From a cell

        `press` presses buttons by their labels, so the language matters; `buttons` lists them and `square` taps a square. May a trap be laid on a tower?
  buttons:
    code:
      it: |-
        bench = JudgesBench()
        bench.press("Mano del Rosso", "Botola", "Prova…", "Il Rosso gioca la Botola")
        bench.square(6)
        print(bench.ruling)
      en: |-
        bench = JudgesBench()
        bench.press("Red’s hand", "Pit", "Try…", "Red plays Pit")
        bench.square(6)
        print(bench.ruling)
  tower:
    code: bench
  undo:
    text:
      it: Torniamo indietro e proviamo la casella accanto.
      en: Let us go back and try the next square.
  beside:
    code:
      it: |-
        bench.press("Disfa")
        bench.square(7)
        print(bench.says)
      en: |-
        bench.press("Undo")
        bench.square(7)
        print(bench.says)
  cases:
    text:
      it: |-
        ## Un caso limite

        Li trovi tutti sotto «Apri». Qui la decisione dipende da come il club interpreta le regole.
      en: |-
        ## An edge case

        They are all under “Open”. Here the ruling depends on how the club reads the rules.
  case:
    code: |-
      case = JudgesBench("edge/annul-an-annul")
      case
  case-ruling:
    code: print(case.ruling)
  readings:
    text:
      it: |-
        `readings` contiene le interpretazioni diverse da quelle del club. Se lo cambi, il banco rigioca tutto; se ne tocchi una sul tavolo, cambia lui.
      en: |-
        `readings` holds the readings that differ from the club’s. Set it, and the bench plays everything again; tap one on the table, and it changes.
  readings-code:
    code: |-
      case.readings = {"annul_annul": "first"}
      print(case.says)
  own:
    text:
      it: |-
        ## Un tuo scenario

        `Lessons` scorre qualsiasi scenario, scritto qui o in un file. Anche `JudgesBench` accetta uno scenario, uno stato o il percorso di un file.
      en: |-
        ## A scenario of your own

        `Lessons` steps through any scenario, written here or in a file. `JudgesBench` too takes a scenario, a state or a file’s path.
  own-code:
    code:
      it: |-
        scenario = lt.parse_scenario("""
        format: 1
        title: Uno Scudo al momento giusto
        position:
          red: {hand: [bolt], field: {knight: 10}}
          blue: {hand: [shield], field: {ogre: 20}}
        steps:
          - play: bolt
            target: ogre
            then:
              - {by: blue, play: shield, target: ogre}
          - {move: knight, dice: [1, 2]}
        """)
        lessons = Lessons(scenario)
        lessons
      en: |-
        scenario = lt.parse_scenario("""
        format: 1
        title: A Shield just in time
        position:
          red: {hand: [bolt], field: {knight: 10}}
          blue: {hand: [shield], field: {ogre: 20}}
        steps:
          - play: bolt
            target: ogre
            then:
              - {by: blue, play: shield, target: ogre}
          - {move: knight, dice: [1, 2]}
        """)
        lessons = Lessons(scenario)
        lessons
  linked:
    text:
      it: |-
        ## Tavoli collegati

        `state`, `step` e `readings` si collegano come i valori di ogni altro widget. Qui il cursore muove la lezione qui sopra e il banco la segue: fermati dove vuoi e prova un’altra mossa.
      en: |-
        ## Linked tables

        `state`, `step` and `readings` link like the values of any other widget. Here the slider moves the lesson above, and the bench follows it: stop where you like and try another move.
  linked-code:
    code:
      it: |-
        slider = ipywidgets.IntSlider(description="Passo", max=lessons.last_step)
        follower = JudgesBench()
        ipywidgets.link((lessons, "step"), (slider, "value"))
        ipywidgets.dlink((lessons, "last_step"), (slider, "max"))
        ipywidgets.dlink((lessons, "state"), (follower, "state"))
        slider
      en: |-
        slider = ipywidgets.IntSlider(description="Step", max=lessons.last_step)
        follower = JudgesBench()
        ipywidgets.link((lessons, "step"), (slider, "value"))
        ipywidgets.dlink((lessons, "last_step"), (slider, "max"))
        ipywidgets.dlink((lessons, "state"), (follower, "state"))
        slider
  follower:
    code: |-
      slider.value = 1
      print(follower.says)
  follower-table:
    code: follower
