blurb:
  it: Mettiti alla prova con il corso, gli esercizi e l’esame.
  en: Test yourself with the course, the drills and the exam.
cells:
  title:
    text:
      it: |-
        # Corso, esercizi e domande

        Per far comparire i tavoli scegli **Run ▸ Run All Cells**.

        I progressi restano in un file su questo computer, lo stesso per tutti i notebook. Da «I miei progressi» puoi esportarli e importarli sul telefono, o viceversa.
      en: |-
        # Course, drills and questions

        To bring up the tables, choose **Run ▸ Run All Cells**.

        Your progress stays in a file on this computer, which all the notebooks share. From “My progress” you can export it and import it on your phone, or the other way round.
  setup:
    code: |-
      from lifitutor.widgets import Course, Drills, Search, use_language

      LANG = "$LANG"
      use_language(LANG)
  course:
    text:
      it: |-
        ## Il corso

        Ogni regola ha tre livelli: guarda, prevedi, prova.
      en: |-
        ## The course

        Each rule has three levels: watch, predict, do.
  course-table:
    code: Course()
  drills:
    text:
      it: |-
        ## Esercizi, ripasso ed esame

        Situazioni sempre nuove, corrette dal motore. Le regole che sbagli tornano nel ripasso.
      en: |-
        ## Drills, review and exam

        New situations every time, marked by the engine. The rules that you miss come back for review.
  drills-table:
    code: Drills()
  search:
    text:
      it: |-
        ## Fai una domanda

        Scrivila come la diresti al tavolo, in italiano o in inglese.
      en: |-
        ## Ask a question

        Type it as you would say it at the table, in Italian or in English.
  search-table:
    code: Search()
  cells:
    text:
      it: |-
        ## Da una cella

        Quello che fai con un dito si può fare anche da una cella. Questi esempi usano un file provvisorio, così i tuoi progressi non cambiano.
      en: |-
        ## From a cell

        What you do with a finger can also be done from a cell. These examples use a temporary file, so your own progress does not change.
  scratch:
    code: |-
      from pathlib import Path
      from tempfile import TemporaryDirectory

      folder = TemporaryDirectory()
      scratch = Path(folder.name) / "progress.json"
  predict:
    code: |-
      course = Course("14.predict", progress=scratch)
      print(course.question)
  predict-answer:
    code: |-
      for choice in (1, 2, 3):
          if not course.done:
              course.show("14.predict")
              course.answer(choice)
              print(course.says, end="\n\n")
      course.done
  shared:
    text:
      it: Un altro tavolo sullo stesso file trova la spunta.
      en: Another table on the same file finds the tick.
  shared-file:
    code: Course(progress=scratch).done
  drill:
    text:
      it: |-
        Con un `seed` gli esercizi sono sempre gli stessi. Chi risponde sempre «sì» prima o poi sbaglia, e ritrova la regola nel ripasso.
      en: |-
        With a `seed` the drills are always the same. Whoever always answers “yes” is soon wrong, and finds the rule in the review.
  drill-answers:
    code: |-
      drills = Drills(13, seed=1, progress=scratch)
      for _ in range(3):
          print(drills.question)
          drills.answer(1)
          print(drills.says, end="\n\n")
          drills.next()
      drills.review()
  exam:
    code: |-
      drills.exam("player", seed=1)
      for _ in range(20):
          drills.answer(1)
      print(drills.says)
  ask:
    code:
      it: |-
        search = Search(progress=scratch)
        search.ask("posso mettere una trappola sulla torre?")
        print(search.says)
        search.ask("come si vince?")
        print(search.says)
      en: |-
        search = Search(progress=scratch)
        search.ask("can I put a trap on the tower?")
        print(search.says)
        search.ask("how do you win?")
        print(search.says)
