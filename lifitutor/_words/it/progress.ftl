progress-title = I miei progressi
progress-summary = Livelli completati: { $done } su { $count }.
progress-chart = Padronanza per capitolo
progress-chart_described = Grafico a barre della padronanza per capitolo. Gli stessi numeri sono nell’elenco che segue.
progress-axis = Padronanza (%)
progress-method = Contano per metà i livelli del corso che hai completato e per metà le tue ultime { $recent } risposte su ogni regola.
progress-topics = Capitolo per capitolo
progress-levels = { $done } { $done ->
        [one] livello
       *[other] livelli
    } su { $count }
progress-reset_help = La freccia accanto a un livello completato azzera solo quel livello.
progress-reset = Azzera { $level }

## Keeping it

progress-keeping = Dove sono salvati
progress-keeping_browser = Solo in questo browser, senza account. Per continuare su un altro dispositivo, esportali da qui e importali lì. L’importazione aggiunge e non toglie nulla.
progress-at_risk = Il browser può cancellarli: su iPhone, iPad e in Safari bastano sette giorni senza aprire questo sito. Ogni tanto tocca «Esporta» e conserva il file: con «Importa» li ritrovi.
progress-copy_why = Il browser può cancellare i tuoi progressi: su iPhone bastano sette giorni senza aprire questo sito. Salvane una copia: potrai importarla da «I miei progressi».
progress-copy = Salva una copia
progress-keeping_file = In un file su questo computer, lo stesso per tutti i notebook. L’importazione aggiunge e non toglie nulla.
progress-keeping_none = Questo tavolo non salva nulla. In un notebook, per conservare i progressi usa Course() o Drills().
progress-cannot_keep = Questo browser non permette di salvare: chiudendo la pagina perderai i progressi. Per conservarli, esportali da «I miei progressi».
progress-export = Esporta
progress-import = Importa
progress-set_aside = Scarica la copia illeggibile
progress-imported = Importazione riuscita: { $levels ->
        [one] 1 livello
       *[other] { $levels } livelli
    } e { $answers ->
        [one] 1 risposta
       *[other] { $answers } risposte
    } in più.
progress-nothing_new = Hai già tutto quello che c’è in quel file.
progress-clear = Azzera tutto
progress-clear_warning = Vuoi cancellare tutte le spunte e tutte le risposte? Potrai recuperarle solo da un file esportato.
progress-clear_yes = Sì, azzera tutto
progress-clear_no = No, lascia stare
progress-cleared = I tuoi progressi sono stati azzerati.

## What can go wrong

progress-too_large = è troppo grande per essere un file dei progressi
progress-foreign = non è un file dei progressi di lifitutor
progress-damaged = è danneggiato o si interrompe alla riga { $line }, colonna { $column }
progress-bad_entry = è danneggiato: la voce «{ $entry }» manca, è di troppo o ha un valore impossibile
progress-empty = è vuoto
progress-newer = viene da un lifitutor più recente (formato { $format }), quindi questo va aggiornato
progress-not_imported = Il file «{ $name }» non è stato importato: { $cause }. I tuoi progressi restano com’erano.
progress-store_set_aside = Il salvataggio dei progressi in questo browser non si può leggere: { $cause }. Ne abbiamo messo da parte una copia, che puoi scaricare da «I miei progressi».
progress-file_unreadable = Il file { $path } non si può leggere: { $cause }. È rimasto com’era, e finché non lo ripari o lo sposti non verrà salvato nulla.
progress-file_unusable = Impossibile salvare i progressi in { $path }: { $cause }.
