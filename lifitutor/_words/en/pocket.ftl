## The command

pocket-public = Anyone who knows the address will see the club’s cards with their pictures, its game, its decisions and its scenarios{ $casebook ->
        [1] , and its casebook too. To leave that out, use --no-casebook
       *[other] { "" }
    }. The passphrase and the tallies of answers are not exported.
pocket-no-club = Without --club, the app has only our made-up game, and nothing of your club’s.
pocket-fetching = Fetching { $file } (this once)…
pocket-working = Making the app…
pocket-publish = Now copy the whole folder to a site with HTTPS: the organiser’s guide says how.
pocket-no-address = Then write the site’s address in club.yaml, under “address”: on club night each member can take their progress home.
pocket-app-only = { $option } only goes with --app.
pocket-no-runtime = { $file } is not in the folder { $folder }. Give --runtime the folder that holds Pyodide’s files.
pocket-other-runtime = { $file } is damaged, or of another version: Pyodide { $version } is needed. Nothing was changed.
pocket-unfetched = { $file } cannot be fetched ({ $cause }). Check the connection and try again, or use --runtime. Nothing was changed.
pocket-altered = { $file } arrived different from what it should be, so it is not used. Try again later, or from another network. Nothing was changed.
pocket-bad-address = “{ $value }” will not do as an address. Write it in full, with no “?” or “#”, in at most { $most } characters: for example https://example.org/tutor/

## The page

pocket-arriving = Fetching the program…
pocket-starting = Setting the table…
pocket-opening = Opening the page that you asked for…
pocket-kept = The app now works with no network too.
pocket-not-loaded = The program did not start. Check the connection and try again; if that does not help, update the browser.
pocket-retry = Try again
pocket-no-host = The app does not open from a folder: copy it to a web site first.
pocket-online-only = This address does not begin with https, so here the app works only while there is a network.
pocket-not-kept = The browser could not keep the app: for now it works only with a network.
pocket-updated = There is a new version. Your progress stays.
pocket-update = Update
pocket-fault = Something went wrong in the program, so it starts again from here. Your progress stays.
pocket-read-only = This is a copy to consult. To decide or save for the club, a judge must connect to the organiser’s computer.
pocket-no-cases = This copy has no precedents. A judge saves them, on the organiser’s computer.
pocket-needs-server = This page is only on the organiser’s computer, on club night.
pocket-copied = { $club ->
        [1] The club’s cards and decisions are
       *[other] This copy is
    } as of { $day } ({ $days ->
        [0] today
        [1] yesterday
       *[other] { $days } days ago
    }).

## Carrying progress

pocket-home = Take it home
pocket-home-text = The same program works on your phone, with no network too. Open it from here and your progress comes along; if you have done some at home, you can bring that back to the club from there.
pocket-home-go = Open the app with my progress
pocket-home-qr = Or scan the code with another device of yours.
pocket-home-qr-short = Or scan the code with another device of yours: it carries every level, but only the latest answers.
pocket-back = Back to the club
pocket-back-text = You came from { $host }. You can take what you have done at home back there.
pocket-back-go = Go back with my progress
pocket-code-cut = it was cut short or changed
pocket-not-brought = The link brought no progress: { $cause }. Your progress is as it was.
pocket-brought = Your progress has arrived: { $levels ->
        [one] 1 more level
       *[other] { $levels } more levels
    } and { $answers ->
        [one] 1 more answer
       *[other] { $answers } more answers
    }.
pocket-nothing-new = You already had here all that is in the link.
