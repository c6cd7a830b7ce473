picture-unreadable = Non è un’immagine che si possa leggere. Vanno bene JPEG, PNG, WebP, GIF e BMP.
picture-too-many-pixels = L’immagine è troppo grande: il massimo è di { $count } megapixel.
picture-too-many = La cartella delle immagini ne può contenere al massimo { $count }.
picture-name-too-long = Il nome «{ $card }» è troppo lungo per il file di un’immagine.
picture-no-card = { $count ->
        [one] Un’immagine non ha
       *[other] { $count } immagini non hanno
    } il nome di una carta: { $names }.
picture-photo-missing = La foto del tabellone, «{ $file }», non è nella cartella delle immagini: il tabellone viene disegnato senza.
picture-photo-count = Le caselle segnate sulla foto sono { $count }, ma il tabellone ne ha { $last }: viene disegnato senza la foto.
