progress-title = My progress
progress-summary = Levels done: { $done } of { $count }.
progress-chart = Mastery by chapter
progress-chart_described = Bar chart of mastery by chapter. The same figures are in the list that follows.
progress-axis = Mastery (%)
progress-method = Half comes from the course levels that you have done, and half from your last { $recent } answers on each rule.
progress-topics = Chapter by chapter
progress-levels = { $done } of { $count } { $count ->
        [one] level
       *[other] levels
    }
progress-reset_help = The arrow beside a level that is done resets that level alone.
progress-reset = Reset { $level }

## Keeping it

progress-keeping = Where it is kept
progress-keeping_browser = Only in this browser, with no account. To carry on from another device, export it here and import it there. Importing adds to what is there, and removes nothing.
progress-at_risk = The browser may clear it: on an iPhone or iPad, and in Safari, seven days without opening this site are enough. Tap “Export” now and then and keep the file: “Import” brings it all back.
progress-copy_why = The browser may clear your progress: on an iPhone, seven days without opening this site are enough. Save a copy, which you can import from “My progress”.
progress-copy = Save a copy
progress-keeping_file = In a file on this computer, which all the notebooks share. Importing adds to what is there, and removes nothing.
progress-keeping_none = This table saves nothing. In a notebook, use Course() or Drills() to keep your progress.
progress-cannot_keep = This browser is not letting lifitutor save, so your progress will go when you close the page. Export it from “My progress” to keep it.
progress-export = Export
progress-import = Import
progress-set_aside = Download the unreadable copy
progress-imported = Imported: { $levels ->
        [one] 1 level
       *[other] { $levels } levels
    } and { $answers ->
        [one] 1 answer
       *[other] { $answers } answers
    } added.
progress-nothing_new = You already have everything that is in that file.
progress-clear = Reset everything
progress-clear_warning = Remove every tick and every answer? Only an exported file can bring them back.
progress-clear_yes = Yes, reset everything
progress-clear_no = No, keep them
progress-cleared = Your progress has been reset.

## What can go wrong

progress-too_large = it is too large to be a progress file
progress-foreign = it is not a lifitutor progress file
progress-damaged = it is damaged or cut short at line { $line }, column { $column }
progress-bad_entry = it is damaged: the entry “{ $entry }” is missing, unexpected or has an impossible value
progress-empty = it is empty
progress-newer = it comes from a newer lifitutor (format { $format }), so this one needs updating
progress-not_imported = “{ $name }” was not imported: { $cause }. Your progress is as it was.
progress-store_set_aside = The progress saved in this browser cannot be read: { $cause }. A copy has been set aside, which you can download from “My progress”.
progress-file_unreadable = { $path } cannot be read: { $cause }. It has been left as it is, and nothing will be saved until you mend it or move it away.
progress-file_unusable = Progress cannot be saved in { $path }: { $cause }.
