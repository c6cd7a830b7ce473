blurb:
  it: |-
    Prepara una posizione, tenta una mossa qualsiasi e fatti dire se vale e perché.
  en: |-
    Set up a position, try any move and be told whether it stands and why.
cells:
  title:
    text:
      it: |-
        # Il motore, da Python

        Dietro ogni lezione c’è lo stesso motore: gli dai una posizione e un’azione, lecita o no, e ti dice che cosa succede e perché. Scegli **Run ▸ Run All Cells**, poi cambia quello che vuoi.
      en: |-
        # The engine, from Python

        One engine is behind every lesson: give it a position and an action, legal or not, and it tells you what happens and why. Choose **Run ▸ Run All Cells**, then change whatever you like.
  setup:
    code: |-
      import lifitutor as lt
      from lifitutor.widgets import Lessons, use_language

      LANG = "$LANG"
      use_language(LANG)
  position:
    text:
      it: |-
        ## Una posizione

        Si scrive in YAML, come nelle lezioni. Uno stato lasciato in fondo a una cella si disegna da solo.
      en: |-
        ## A position

        It is written in YAML, as in the lessons. A state left at the end of a cell draws itself.
  position-code:
    code: |-
      scenario = lt.parse_scenario("""
      format: 1
      position:
        red: {hand: [bolt], deck: [omen]}
        blue: {hand: [shield], field: {ogre: 20}}
      steps:
        - play: bolt
          target: ogre
          then:
            - {by: blue, play: shield, target: ogre}
      """)
      start = scenario.start
      start
  legal:
    text:
      it: |-
        ## Che cosa si può fare

        `legal_actions` elenca le azioni permesse e `describe` le dice a parole.
      en: |-
        ## What can be done

        `legal_actions` lists the actions that are allowed, and `describe` puts them into words.
  legal-code:
    code: |-
      for action in lt.legal_actions(start):
          print(lt.describe(action, start, LANG))
  refused:
    text:
      it: |-
        ## Un tentativo sbagliato

        Un’azione vietata non solleva eccezioni: `attempt` la rifiuta, spiega il motivo e lascia tutto com’era. Qui il Blu prova a chiudere un turno che non è il suo.
      en: |-
        ## A wrong attempt

        A forbidden action raises no exception: `attempt` refuses it, says why and leaves everything as it was. Here Blue tries to end a turn that is not theirs.
  refused-code:
    code: |-
      refusal = lt.attempt(start, lt.actions.EndTurn(lt.Side.BLUE))
      assert refusal.verdict is lt.Verdict.REFUSED and refusal.state == start
      refusal
  answer:
    text:
      it: |-
        ## Botta e risposta

        Gli stati non cambiano mai: ogni tentativo ne restituisce uno nuovo. Dopo una carta il gioco si ferma, perché l’avversario può rispondere; `default_answer` passa quando nessuno ha più niente da dire.
      en: |-
        ## Move and answer

        States never change: each attempt returns a new one. After a card the game waits, since the opponent may answer; `default_answer` passes when nobody has anything more to say.
  answer-code:
    code: |-
      bolt = start.card(lt.Side.RED, "bolt")
      ogre = start.card(lt.Side.BLUE, "ogre")

      outcome = lt.attempt(start, lt.actions.Play(lt.Side.RED, bolt, targets=(ogre,)))
      while outcome.state.question:
          outcome = lt.attempt(outcome.state, lt.default_answer(outcome.state))
      outcome
  steps:
    text:
      it: |-
        ## Uno scenario intero

        Nello scenario, invece, il Blu risponde con lo Scudo. `run_scenario` ne gioca tutti i passi; `lesson(14)` ti dà lo scenario di una lezione e `load_scenario` ne legge uno da un file.
      en: |-
        ## A whole scenario

        In the scenario, though, Blue answers with Shield. `run_scenario` plays all its steps; `lesson(14)` gives you a lesson’s scenario, and `load_scenario` reads one from a file.
  steps-code:
    code: |-
      (step,) = lt.run_scenario(scenario)
      step
  data:
    text:
      it: |-
        ## Le decisioni come dati

        Ogni decisione porta con sé la regola e ciò su cui si basa. `certainty_of` rigioca il passo con tutte le altre interpretazioni e ti dice quali ne cambiano l’esito.
      en: |-
        ## Rulings as data

        Each ruling carries its rule and its basis. `certainty_of` plays the step again under every other reading, and tells you which ones change the result.
  data-code:
    code: |-
      for event in step.events:
          if event.ruling:
              print(event.ruling.rule, event.ruling.basis, lt.tell(event, LANG), sep=" · ")

      print(lt.certainty_of(step).depends_on)
      print(lt.position_of(step.after)["blue"]["field"])
  errors:
    text:
      it: |-
        ## Se c’è un errore

        Uno scenario che non si può leggere solleva `InputError`, che indica la riga e la causa.
      en: |-
        ## When there is a mistake

        A scenario that cannot be read raises `InputError`, which gives the line and the cause.
  errors-code:
    code: |-
      try:
          lt.parse_scenario("{format: 1, position: {red: {hand: [blot]}}, steps: [{end_turn: true}]}")
      except lt.InputError as error:
          print(error.say(LANG))
  driving:
    text:
      it: |-
        ## Comandare una dashboard

        Quello che fai con il mouse puoi farlo anche da una cella. `press` accetta `next`, `previous`, `next_step`, `previous_step`, `next_phase` e `previous_phase`; `says` è il testo accanto al tavolo e `state` la posizione.
      en: |-
        ## Driving a dashboard

        What you do with the mouse you can also do from a cell. `press` takes `next`, `previous`, `next_step`, `previous_step`, `next_phase` and `previous_phase`; `says` is the text beside the table, and `state` the position.
  driving-table:
    code: |-
      dashboard = Lessons()
      dashboard
  driving-code:
    code: |-
      dashboard.rule = 14
      dashboard.press("next")
      dashboard.press("next_step")
      print(repr(dashboard), dashboard.says, sep="\n")
