picture-unreadable = This is not a picture that can be read. JPEG, PNG, WebP, GIF and BMP will do.
picture-too-many-pixels = The picture is too large: the most is { $count } megapixels.
picture-too-many = The pictures folder can hold at most { $count }.
picture-name-too-long = The name of { $card } is too long for a picture’s file.
picture-no-card = { $count ->
        [one] One picture does not have
       *[other] { $count } pictures do not have
    } the name of a card: { $names }.
picture-photo-missing = The photo of the board, “{ $file }”, is not in the pictures folder, so the board is drawn without it.
picture-photo-count = The photo has { $count } of its squares marked, but the board has { $last }: it is drawn without the photo.
