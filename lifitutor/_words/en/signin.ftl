signin-label = Judges’ passphrase
signin-enter = Sign in
signin-leave = Sign out
signin-signed_in = You are signed in as a judge.
signin-no-club = This page is for a club with a folder of its own. Make one with “lifitutor init FOLDER”, and open it with “lifitutor serve --club FOLDER”.
