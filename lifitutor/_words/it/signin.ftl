signin-label = Parola d’ordine dei giudici
signin-enter = Entra
signin-leave = Esci
signin-signed_in = Hai l’accesso da giudice.
signin-no-club = Questa pagina serve a un club che ha la sua cartella. Si crea con «lifitutor init CARTELLA» e si apre con «lifitutor serve --club CARTELLA».
