## The terminal

night-scan-terminal = On a phone on the same Wi-Fi, scan this code for { $address }
night-no-network = This computer is on no network, so phones cannot reach it yet. Join the Wi-Fi, or turn on a hotspot.

## The page to project

night-invitation = Learn the rules, look one up or settle a dispute, on your phone.
night-wifi = Join the same Wi-Fi as this computer.
night-scan = Scan the code, or type this address:
night-qr = QR code of the address
night-print = Print
night-others = Phones cannot open it? Try another of this computer’s addresses:
night-local = Only this computer can reach lifitutor at the moment. To let phones in, join the Wi-Fi and start it with the launcher in the club’s folder, or with “lifitutor serve --lan”.
night-no-address = There is no address to share from a notebook. Start “lifitutor serve --lan” and open this page there.

## The rules most missed

night-summary = Answers so far: { $asked }. Wrong: { $missed }.
night-no-answers = Nobody has answered yet. The chart fills as members take levels, drills and exams.
night-privacy = Every answer in a level, a drill or an exam counts. Only two totals are kept for each rule: no name, device or time.
night-refresh = Refresh
night-figures = Lessons to go over together
night-chart = Bar chart of the rules with the most wrong answers. The figures follow as a list.
night-axis = Wrong answers
night-share = { $missed } wrong out of { $asked } ({ $percent }%)
