### The command line, which speaks only English because scripts rely on its words.

unknown-individual = There is no individual “{ $id }” in the scene “{ $scene }”.
unknown-informant = No informant is called “{ $name }”.
help-about = Build a simulation of a society from how its people see each other. With no command, opens the app.
help-open = A model to open in the app
help-json = Print one JSON document in place of text
help-model = A model file, or an export that carries one
help-check = List a model's problems; exit with 1 if any is an error
help-show = Show relationships, with inheritance applied
help-show-person = Whose views to show; everyone's if left out
help-show-other = Of whom; of everyone if left out
help-aggregate = Decide whether each group of informants is one people or several, and write that into a model
help-answers = Tables (CSV, TSV, XLSX or Network Canvas), interviews, packed studies, or folders of them
help-aggregate-as = The Person that everyone in the tables speaks for, if no column says
help-missing = A code that means no answer, such as 99
help-sheet = Which sheet of a workbook holds the answers
help-mapping = What the columns mean, as saved from the app's import screen
help-sharpen = Exaggerate the values written by a factor from 1 to 3, or take them from the “outspoken”
help-linkage = How the tree joins its branches
help-exclude = Leave an informant out of the types and of the model
help-include = Count an informant who would be set aside
help-report = Write a report (.html) or tables (.xlsx, .csv)
help-names = Let reports name informants and show small counts
help-aggregate-model = The model to add to; a new one if left out
help-aggregate-out = Where to write the model; nowhere if left out
help-scale = The range that answers were given in, if not -1:1
help-column = Which header holds informant, person, other, affinity, dominance, measure or action
help-overwrite = Replace values that were set by hand
help-split = With “never”, --out keeps each group as one Person whatever the verdict
help-passphrase-file = A file whose first line is the study's passphrase; it is asked for if needed and left out
help-interview = Open an interview, or resume it
help-interview-as = The id of the Person that the informant speaks for
help-interview-informant = A pseudonym, never the informant's own name
help-interview-dir = The study's folder; it is made if need be, and protected if a passphrase is given
help-interview-consented = Record consent, and start at the first position question
help-simulate = Run a scene with no window
help-scene = The id of a scene
help-cast = Stand these Persons in a circle
help-seed = The same seed gives the same run
help-seconds = How long to run, in simulated seconds
help-runs = How many runs, each with the next seed. Several are summarised
help-still = Nobody moves, and everyone senses everything
help-log = Write every event, with its reason, as a line of JSON
help-versus = Run this scene too, with the same seeds, and show how the two differ
help-sweep = Run at several values of a setting, PERSON/TRAIT, PERSON/OTHER/FIELD or PERSON/OTHER/ACTION/AXIS, and show where outcomes tip
usage-sweep = write it as herder/soldier/affinity=-1:1, with :STEPS after it for other than 11 steps, from 2 to { $limit }
help-why = List what an individual could gain by acting, best first
help-who = The id of an individual
help-at = Run the scene for this long first
help-render = Draw a scene in 3D, as a picture (.png) or a clip (.gif), with no display
help-render-out = The file to write: .png for a picture, .gif for a clip
help-render-seconds = The length of a clip
help-render-size = In pixels; 1280x720 for a picture and 640x360 for a clip if left out
help-render-follow = Keep the camera on this individual
help-render-eyes = Look through this individual’s eyes
help-render-show = What to draw on the ground, for the individual who is followed or else for everyone
usage-size = expected a width and a height from 16 to { $limit }, such as 1280x720
usage-clip = a clip can last at most { $limit } seconds
render-format = A picture must end in .png, and a clip in .gif.
render-not-built = Nothing can be drawn. { no-window-built }
help-export = Write the model for a 3D tool, a game or a spreadsheet
help-play = Open a mission for a trainee, or replay a walkthrough with no window
help-publish = Pack a mission for a browser, as a SCORM 1.2 package
help-publish-out = The .zip to write
help-publish-languages = A folder of added translations of the app, for the player's own words
publish-no-languages = This must be a folder that holds translations of the app, such as sw.ftl.
help-mission = The id of a mission
help-walkthrough = Replay this walkthrough, and print what came of it
help-play-seed = The seed. Else a walkthrough has its own, and each attempt a new one
help-language = The code of a language that the mission is translated into
help-learner = The name of the trainee
help-xapi = Write xAPI statements here when the mission ends
help-play-results = Keep the attempt in this folder
help-review = Find the turning points too
help-play-report = Write the review as .html, .csv or .xlsx. It may be repeated
help-script = Write all that a mission says, for sign-off or for translators
help-script-out = An .html page to print, or an .xlsx or .csv to translate
help-results = Sum up a folder of attempts
help-results-folder = The folder
help-results-report = Write the results as .html, .csv or .xlsx. It may be repeated
unknown-walkthrough = The mission has no walkthrough “{ $id }”.
help-export-out = The file to write: .glb, .dae, .lua, .xml, .graphml, .csv or .xlsx
help-export-scene = The scene that a 3D format shows; the first if left out
help-export-person = Show this Person alone in a 3D format, as a character in a T-pose
help-export-into = An artist's .dae or .glb to put the model into, leaving the rest as it is; --out may be the same file
help-export-runtime = Also write the Lua runtime beside a .lua file, replacing any that is there
usage-export-option = { $option } needs an --out that ends in one of: { $known }.
usage-stray = “{ $text }” cannot come before a command
usage-unknown-command = “{ $name }” is neither a command nor a file
usage-seconds = Give a number of seconds from 0 to { $limit }.
usage-sharpen = Give a factor from { $low } to { $high }, or “outspoken”.
usage-column = Give NAME=HEADER, where NAME is one of: { $names }.
usage-informant = Give a pseudonym that is not blank.
passphrase-prompt = Passphrase for { $file }:
passphrase-file-needed = It is protected by a passphrase. Give that with --passphrase-file, or run this in a terminal.
interview-other-person = “{ $name }” was interviewed as “{ $person }”. Resume with --as { $person }, or give another pseudonym.
interview-several = Several interviews have the pseudonym “{ $name }”. Give the code of one in its place: { $codes }.
warning = Warning: { $text }
cannot-print = Cannot print the result: { $cause }.
no-window =
    People Kit cannot open its window. { $cause }
    The commands work without one: check, show, aggregate, simulate, why and export. See peoplekit --help.
no-window-built = This build was made without the “app” feature.
check-summary = { $errors ->
        [0] No errors
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [0] no warnings
        [one] 1 warning
       *[other] { $warnings } warnings
    }.
show-from = from { $person } → { $other }
show-react-only = (only reacts)
show-polygon = a polygon of { $count } corners
aggregate-group = { $headline } ({ $counts })
aggregate-type = { $id } ({ $name }): { count-informants }, { $stability }
aggregate-wide = { $file } has a row for each informant. Columns whose headers name an Other and an axis: { $count }. The rest are taken as facts about informants.
aggregate-wrote = Wrote { $file }. Values set: { $values }. New Persons: { $persons }.
aggregate-kept = Values set by hand and kept: { $count }. To replace them, add --overwrite.
simulate-run = Seed { $seed }: { $individuals ->
        [one] 1 individual
       *[other] { $individuals } individuals
    }, { $acts ->
        [one] 1 act
       *[other] { $acts } acts
    }.
simulate-view = { $who } sees { $other } at { $end } (at first { $start })
simulate-task-done = { $who } finished “{ $task }” at { $time }.
simulate-town = It is { $time }, and the threat is { $threat }%. On average { $abroad }% were out of the house. Councils that agreed: { $councils }.
simulate-days = { $full } of { $days } who went to bed did so at home, with every errand done.
simulate-rumour = A rumour about { $subject } has reached { $heard }. The mean opinion is now { $opinion }.
simulate-task-failed = { $who } gave up “{ $task }” at { $time }. { $reason }
simulate-runs = Runs: { $runs } of { $seconds } s, with seeds { $first } to { $last }
simulate-spread-key = The mean or the share of runs, and in brackets where nine runs in ten lie. What never happens is left out.
simulate-versus-key = The mean or the share of runs in each scene. A * marks a difference that is more than chance.
simulate-tip = { $measure }: tips at about { $value }
simulate-no-tips = No outcome tips in this stretch of “{ $dial }”.
why-strategy = for the strategy “{ $strategy }”
why-reply = expecting { $action } in reply
why-next = and then to do { $action }
why-nothing = { $who } does nothing: no action toward anyone they can sense has a gain.
why-option = { $gain }  { $action } → { $target }  (tension from { $before } to { $after })
no-display = There is no display.

## What a program that uses the runtime is told

runtime-no-individual = There is no individual “{ $who }”.
runtime-fixed-cast = With built-in bodies, the individuals are those of the scene: none can be added or be absent.
runtime-not-engine = Senses can be given only in a run whose bodies are the engine's.
runtime-not-built-in = Only a built-in body can be placed.
runtime-no-body = “{ $id }” was added to the run, and so has no place in the scene.
runtime-absent = “{ $id }” is absent.
runtime-own-target = “{ $id }” cannot be their own target.
runtime-no-feeling = There is no feeling “{ $name }”.
runtime-damaged = This is not a saved state, or it is damaged: { $cause }.
runtime-misfit = This saved state does not fit the model. Its scene has changed, an action that was under way is gone, or it is damaged.
runtime-null = The argument “{ $name }” is null.
runtime-not-utf8 = The argument “{ $name }” is not UTF-8.
runtime-no-such = The argument “{ $name }” cannot be { $number }.
runtime-fault = People Kit met a fault of its own. Free this world, and please report it.
runtime-in-mission = A mission is steered only through its offers.
runtime-no-mission = This run is not of a mission.
runtime-no-offer = There is no offer { $number } now.
help-serve = Host a scene or a mission for outside engines and players
help-serve-scene = The scene to host
help-serve-mission = The mission to host, with its scene
help-serve-walkthrough = Play this walkthrough as the leading player
help-port = The port to listen on; any free one with 0
help-address = The address to listen on; any but loopback needs a join code, which is printed
help-code = Ask for a join code on loopback too
help-serve-seed = The seed of the run
help-serve-seconds = End after so many simulated seconds
help-lock-step = Run each tick as soon as every client has answered the last, so that runs can be repeated
help-speed = Simulated seconds to a real one
help-clients = Start once so many clients have joined. A scene waits for none, or in lock-step for one; a mission waits to be started
help-patience = Cut off a client that leaves a tick unanswered for so long
help-serve-log = Write every event to this file, as a line of JSON
help-acts = Write every act at every level to this file, as a line of JSON
help-completions = Print the script by which a shell completes these commands
help-shell = The shell that it is for
help-manual = Write a manual page for each command
help-manual-folder = The folder to write them in
serve-listening = Listening on { $address }
serve-code = The join code is { $code }. It and all else are sent unencrypted.
serve-joined = { $time }  { $name } joined: { $parts }
serve-gone = { $time }  { $name } is gone: { $reason }
serve-over = The run ended at { $time }.

## The protocol, which speaks only English for the same reason.

no-such-place = The scene has no place “{ $id }”.
act-to-self = An act cannot be to the one who does it.
act-needs-target = An act with an action needs “to”, and cannot also walk somewhere.
link-hello-first = The first message must be “hello”, and no other may be.
link-needs-json = Players and instructors must speak JSON.
link-too-late = Too much has happened for a copy of the world to be made.
link-too-many = A client may claim at most { $limit } individuals.
link-of-team = “{ $id }” is of the players' team, and cannot be claimed by an engine.
link-taken = “{ $id }” is not free.
link-no-mission = Only a scene is hosted, so there is no part for a player. Join as an instructor.
link-no-avatar = Every avatar is taken. Join as an instructor, or give the mission more companions.
link-not-yours = You have not claimed “{ $id }”.
link-not-your-part = That message is not open to a client in your role.
link-not-started = The world has not started. Wait for the first tick.
link-unwritten = You did not say that you write the { $level } level.
link-empty-act = An act needs at least one level.
link-unknown-gesture = There is no gesture “{ $name }”. The welcome lists them.
link-bad-reference = A “ref” must be plain text of at most { $limit } bytes.
