blurb:
  it: Fai trovare al motore i casi limite, e guarda nei grafici che cosa cambia.
  en: Have the engine find the edge cases, and plot what changes.
cells:
  title:
    text:
      it: |-
        # Il laboratorio del giudice

        Scegli **Run ▸ Run All Cells**: ci vuole circa un minuto. Con `lifitutor lab --club` si usano le carte del club; altrimenti quelle inventate per le lezioni.
      en: |-
        # The judge’s laboratory

        Choose **Run ▸ Run All Cells**, which takes about a minute. Under `lifitutor lab --club` it uses the club’s cards, and otherwise those that we made up.
  setup:
    code: |-
      import pandas as pd
      import panel as pn
      from bokeh.models import ColumnDataSource
      from bokeh.palettes import Purples9
      from bokeh.plotting import figure
      from bokeh.transform import linear_cmap

      import lifitutor as lt
      from lifitutor.panel import JudgesBench
      from lifitutor.widgets import use_language

      LANG = "$LANG"
      use_language(LANG)
      pn.extension()
      names = {id: card.name[LANG] for id, card in lt.cards().items()}
  words:
    code:
      it: |-
        CASE, CASES, TURNS = "Caso", "Casi aperti", "Turni in più o in meno"
        FIRST, WINS = "Vittorie di chi comincia: punti % in più o in meno", "% di vittorie"
        SQUARE, FALLS = "Casella", "Mercenari distrutti"
      en: |-
        CASE, CASES, TURNS = "Case", "Open cases", "Turns more or fewer"
        FIRST, WINS = "The first player’s wins: % points more or fewer", "% of wins"
        SQUARE, FALLS = "Square", "Mercenaries destroyed"
  cases:
    text:
      it: |-
        ## Ciò che il testo non decide

        Il motore prova ogni carta da sola e con ciascuna delle altre. Ogni riga è un caso ridotto al minimo; `per_game` dice quante volte capita in una partita giocata a caso.
      en: |-
        ## What the text does not settle

        The engine tries each card alone and with every other. Each row is a case at its smallest, and `per_game` is how often it comes up in a game of random play.
  cases-code:
    code: |-
      edges = lt.edges()
      print(len(edges))
      for edge in edges.head(8).itertuples():
          print(f"{edge.per_game:5.1f}  {edge.about}: {', '.join(map(names.get, edge.cards))}")
  pairs:
    text:
      it: |-
        ## Carta contro carta

        Un riquadro è colorato se quelle due carte, insieme, sollevano un dubbio che nessuna delle due solleva da sola. Toccalo per aprire il caso sul banco.
      en: |-
        ## Card against card

        A cell is coloured if those two cards together raise a doubt that neither does alone. Tap it to open it on the bench.
  pairs-code:
    code: |-
      met = [pair for alike in edges.alike for pair in {frozenset(each) for each in alike}]
      both_ways = [(one, other) for pair in met for one in pair for other in pair - {one}]
      pairs = pd.DataFrame(both_ways, columns=["one", "other"]).value_counts().sort_index()
      pairs = pairs.reset_index().assign(x=lambda p: p.one.map(names), y=lambda p: p.other.map(names))
      axis, cells = sorted(set(pairs.x)), ColumnDataSource(pairs)

      side = 200 + 16 * len(axis)
      heat = figure(x_range=axis, y_range=axis[::-1], width=side, height=side, toolbar_location=None)
      heat.add_tools("tap", "hover")
      heat.hover.tooltips = [("", "@x + @y"), (CASES, "@count")]
      colour = linear_cmap("count", Purples9[4::-1], 1, max([*pairs["count"], 2]))
      heat.rect("x", "y", 0.9, 0.9, source=cells, color=colour, nonselection_alpha=0.6)
      heat.xaxis.major_label_orientation = "vertical"

      bench, menu = JudgesBench(), pn.widgets.Select(label=CASE, sizing_mode="stretch_width")


      def open_cell(attr, old, new):
          for cell in pairs.iloc[new[:1]].itertuples():
              found = lt.edges([cell.one, cell.other], jobs=1, progress=False)
              found = found[[any(len(each) == 2 for each in alike) for alike in found.alike]]
              titles = [f"{number}. {about}" for number, about in enumerate(found.about, 1)]
              menu.options = dict(zip(titles, found.scenario, strict=True))
              bench.scenario = menu.value


      def open_case(event):
          bench.scenario = event.new


      cells.selected.on_change("indices", open_cell)
      menu.param.watch(open_case, "value")
      cells.selected.indices = [pairs["count"].idxmax()] if len(pairs) else []
      print(len(pairs) // 2, *menu.options, bench.ruling, sep="\n")
  pairs-page:
    code: |-
      pn.Column(pn.Row(heat, scroll=True), menu, bench, sizing_mode="stretch_width")
  readings:
    text:
      it: |-
        ## Che cosa cambia ogni interpretazione

        Ogni altra opzione è confrontata con quella in uso, sulle stesse mani iniziali. Le linee sono intervalli al 95%: se attraversano lo zero, queste partite non mostrano nessun effetto. Su quaranta linee, un paio non attraversano lo zero per puro caso. Per stringerle aumenta `GAMES`.

        Chi gioca a caso non tenta mai una mossa vietata, e fa partite molto più lunghe di quelle vere. Con `PLAYERS = "bot"` si gioca per vincere, ma ci vuole circa un secondo a partita.
      en: |-
        ## What each reading changes

        Each other option is set against the one in use, from the same deals. The lines are 95% intervals: where one crosses zero, these games show no effect. Of forty lines, about two miss it by chance alone. Raise `GAMES` to narrow them.

        Random players never try a forbidden move, and their games are much longer than real ones. With `PLAYERS = "bot"` they play to win, at about a second a game.
  readings-code:
    code: |-
      GAMES, PLAYERS = 30, "random"


      def outcomes(readings=None):
          games = lt.simulate(GAMES, readings=readings, players=PLAYERS, progress=False)
          return pd.DataFrame({TURNS: games.turns, FIRST: 100 * (games.winner == games["first"])})


      usual = outcomes()
      changes = {
          f"{reading.title[LANG]} ({option})": outcomes({id: option}) - usual
          for id, reading in lt.readings().items()
          for option in reading.options
          if option != reading.in_use
      }


      def intervals(samples, axis):
          """A dot for the mean of each sample, and a line for its 95% interval."""
          means = pd.Series({label: each.mean() for label, each in samples.items()}).sort_values()
          margins = pd.Series({label: 1.96 * each.sem() for label, each in samples.items()})
          plot = figure(y_range=list(means.index), height=80 + 18 * len(means), x_axis_label=axis)
          plot.update(sizing_mode="stretch_width", min_width=600, toolbar_location=None)
          labels, margins = list(means.index), margins[means.index]
          plot.segment(list(means - margins), labels, list(means + margins), labels, line_width=2)
          plot.scatter(list(means), labels, size=8)
          return plot, means, margins


      plots = []
      for axis in (TURNS, FIRST):
          plot, means, margins = intervals({label: each[axis] for label, each in changes.items()}, axis)
          plot.vspan(0, color="grey")
          plots.append(plot)
          for label in means.abs().sort_values(kind="stable").index[-2:]:
              print(f"{label}: {means[label]:+.0f} ± {margins[label]:.0f} · {axis}")
  readings-page:
    code: |-
      pn.Column(*plots, sizing_mode="stretch_width")
  wins:
    text:
      it: |-
        ## Le vittorie di ogni carta

        Delle partite in cui una carta è stata evocata o giocata, quante ne ha vinte chi l’ha usata. Ciò non significa che le abbia vinte grazie a quella carta.
      en: |-
        ## Each card’s share of wins

        Of the games in which a card was summoned or played, how many its player won. It does not say that the card won them.
  wins-code:
    code: |-
      games = lt.simulate(10 * GAMES, players=PLAYERS)
      used = pd.concat(
          pd.DataFrame({"card": games[f"{side}_cards"], "won": 100 * (games.winner == side)})
          for side in ("red", "blue")
      ).explode("card")
      samples = {f"{names.get(id, id)} ({len(rows)})": rows.won for id, rows in used.groupby("card")}
      wins, means, margins = intervals(samples, WINS)
      wins.vspan(50, color="grey")
      for label in means.index[[0, -1]]:
          print(f"{label}: {means[label]:.0f}% ± {margins[label]:.0f}")
  wins-page:
    code: |-
      pn.Column(wins, sizing_mode="stretch_width")
  falls:
    text:
      it: |-
        ## Dove cadono i mercenari

        Nelle stesse partite, casella per casella. I sacrifici non contano.
      en: |-
        ## Where mercenaries fall

        In the same games, square by square. Sacrifices are not counted.
  falls-code:
    code: |-
      falls = games.falls.explode().dropna().astype(int).value_counts().sort_index()
      bars = figure(height=300, x_axis_label=SQUARE, y_axis_label=FALLS, toolbar_location=None)
      bars.update(sizing_mode="stretch_width")
      bars.vbar(list(falls.index), 0.8, list(falls))
      bars.xaxis.ticker = list(falls.index)
      print(falls.nlargest(4).to_dict())
  falls-page:
    code: |-
      pn.Column(bars, sizing_mode="stretch_width")
