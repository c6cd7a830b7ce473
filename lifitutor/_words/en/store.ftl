store-lost = club.db, which holds the club’s decisions and casebook, is missing or has lost something. For now its copy of { $day } is used, and nothing can be saved. The organiser restores it by starting the program again, or with “lifitutor restore”.
store-lost-at-start = club.db, which holds the club’s decisions and casebook, is missing or has lost something.
store-missing = Warning: club.db is missing or empty, and there is no copy of it, so the club has no decisions, casebook or passphrase. If you have it elsewhere, put it back in the folder. To start afresh, use “lifitutor passphrase”.
store-not-saved = Nothing was saved. { $cause }
store-no-backup = club.db cannot be copied to the backups folder ({ $cause }). What is saved is in club.db alone.
store-no-copies = There is no copy of club.db in the backups of { $folder }.
store-copies = These are its copies:
store-copy = { $day }: { $decisions ->
        [one] 1 decision
       *[other] { $decisions } decisions
    }, { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    }
store-as-it-is = None: go on without restoring
store-which = Which one should the club go on from?
store-no-such-copy = Type a number from 0 to { $last }.
store-restored = The copy of { $day } is restored, with the passphrase that it had. What it replaces is kept in { $folder }.
store-kept = club.db stays as it is. Its copies are now in { $folder }.
store-not-restored = The copy could not be restored ({ $cause }). Close any program that has club.db open, and try again.
