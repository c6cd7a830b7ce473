"""What the gallery, the upload and the deck check are made of."""
