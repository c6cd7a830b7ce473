square-already-fired = La casella { $square } si è già attivata in questo turno, quindi per il { $card } non fa nulla.
square-each_square = In questo turno si è già attivata un’altra casella speciale, ma «una volta per turno» vale per ogni casella, anche per la { $square }.
square-all_squares = In questo turno si è già attivata una casella speciale, quindi la { $square } non fa nulla.
square-fires = Il { $card } finisce sulla casella speciale { $square }, che si attiva, lo si voglia o no.
square-landing = Il { $card } non ci arriva con i dadi, ma su una casella si finisce con qualsiasi movimento.
square-annulled-counts = Quell’attivazione è stata annullata, ma conta lo stesso come l’unica del turno.
