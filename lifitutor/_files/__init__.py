"""Reading files, with errors that name the file, the line and the cause."""
