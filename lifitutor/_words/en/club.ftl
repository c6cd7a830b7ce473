club-changed-meanwhile = Another judge changed something a moment ago, so nothing was saved. Look at what this would change now, and confirm again.
club-unreadable = { $file } cannot be read ({ $cause }).
club-unwritable = Nothing was saved: { $file } cannot be written ({ $cause }). What was saved before is intact.
club-locked-unwritable = Nothing was saved: another program is holding { $file }. Close it, or wait a moment, and try again. What you typed is still here.
club-locked-unreadable = Another program is holding { $file }. Close it, or wait a moment, and try again.
club-newer = { $file } was written by a newer lifitutor than this one.
club-foreign-store = { $file } is not lifitutor’s, or is damaged. It was left as it is: “lifitutor restore” puts a copy in its place.
club-unknown-point = A decision on “{ $point }” is not one that this lifitutor knows. A newer lifitutor may read it.
club-passphrase-damaged = The stored passphrase cannot be read. The organiser sets a new one with “lifitutor passphrase”.
club-passphrase-short = A passphrase needs at least { $count } characters.
club-passphrase-unset = The club has no passphrase yet. The organiser sets one with “lifitutor passphrase”.
club-passphrase-wait = There have been too many wrong guesses. Try again in { $count ->
        [1] 1 second
       *[other] { $count } seconds
    }.
club-passphrase-wrong = That is not the judges’ passphrase.
club-passphrase-needed = This needs the judges’ passphrase.
club-passphrase-prompt = New passphrase for the judges
club-passphrase-again = The same, once more
club-passphrase-changed = The passphrase has been changed.
club-no-folder = { $folder } is not a club folder: it has no { $file }. “lifitutor init” makes one.
club-two-lists = There is more than one list of cards: { $files }. Keep one, and move the others out of the folder.
club-two-texts = There is more than one rules text: { $files }. Keep one, and move the others out of the folder.
club-exists = { $folder } is already a club folder, so it was left as it is.
club-launcher = start
club-cards-file = cards
club-created = The club’s folder is ready: { $folder }
club-created-cards = 1. Fill in cards.xlsx with your cards. The rest of your game goes in on the page “Our game”.
club-created-example = 1. It holds a made-up club, with a board, cards and rules of its own.
club-example-not-empty = The example needs a new or empty folder, and { $folder } has files in it.
club-created-start = 2. Double-click start.bat (on a Mac, start.command) to serve the room.
club-created-passphrase = 3. Write down the judges’ passphrase, since it is shown only now: { $passphrase }
club-original = As the club wrote it: { $text }
club-part-board = board
club-part-dice = dice
club-part-cards = cards
club-supplied = The club has supplied its own { $parts }.
club-rest-made-up = Still made up: { $parts }.
club-confirmed = The rules do not say this. We assumed it, and the club has confirmed it.
club-otherwise-as-assumed = Apart from that, it is as we had assumed: { $text }
club-cannot-follow = These are the club’s own words. The program cannot play by them, so where it rules on this point, go by them instead.
club-does-otherwise = The club does this differently
club-added-rules = The club’s further rules
club-added-rules-blurb = Under each it says whether the program applies it, and what it takes it to mean.
club-card = One of the club’s cards.
club-card-printed = One of the club’s cards, printed as: { $text }
club-card-unread = The program cannot follow this card’s text.
club-card-by-hand = This card is applied by hand. A judge has confirmed the following. { $wording }
club-home-note = Some lessons and levels are played on our made-up table.
club-notices = { $count ->
        [one] 1 notice
       *[other] { $count } notices
    } about the club’s files
club-card-decided = One of the club’s cards. The club has decided what it means; it is printed as: { $text }
club-meaning-unkept = Nothing was saved: the program could not read this meaning back. Try saying it in another way.
