cli-step = Passo { $number }.
cli-made-up = Le carte, il percorso e i dadi di base sono inventati per insegnare: non sono quelli del club.
cli-reading-form = «{ $value }» non è nella forma id=opzione, per esempio annul_annul=first.
cli-checked = Scenari superati: { $passed } su { $count }.
cli-no-scenarios = In questa cartella non ci sono file .yaml.
cli-simulating = Partite in corso
cli-simulated = Partite: { $games } (vinte { $won }, patte { $drawn }). Decisioni: { $decisions }.
cli-rule-cited = Regola { $rule }: citata { $count ->
        [1] una volta
       *[other] { $count } volte
    }
