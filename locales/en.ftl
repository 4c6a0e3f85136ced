### People Kit in English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## The field's words

anyone = Anyone
affinity = Affinity
dominance = Dominance
weight = Weight
goal = Goal

## The actions of a new model

action-greet = Greet
action-offer-help = Offer help
action-thank = Thank
action-give-an-order = Give an order
action-turn-away = Turn away
action-threaten = Threaten

## What can be wrong with a model

unstorable-character = The text holds the control character { $code }, which a model cannot store. Remove it.
empty-id = An id cannot be empty.
duplicate-id = The id “{ $id }” is used twice.
polygon-too-small = A polygon needs at least three corners, and this one has { $count }.
too-many-individuals = A scene can hold at most { $limit } individuals.
too-many-persons = A model can hold at most { $limit } Persons.
out-of-range = { $name } is { $value }, but must be from { $low } to { $high }.
root-has-parent = “default” is the root of all Persons, so it cannot extend another.
root-stays = Everyone inherits from this Person, so it cannot be deleted.
empty-scene = The scene “{ $scene }” has nobody in it.
unknown-person = There is no Person “{ $id }”.
unknown-action = There is no action “{ $id }”.
unknown-scene = There is no scene “{ $id }”.
unknown-individual = There is no individual “{ $id }” in the scene “{ $scene }”.
idle-like = Treating “{ $other }” like “{ $like }” leads straight to “default”.
own-ancestor = “{ $id }” is its own ancestor: its “extends” leads round in a circle.
parent-makes-circle = { $person } cannot be a kind of { $parent }, who already inherits from them.

## Files

fault-at-line = { $file }, line { $line }: { $cause }
fault-in-file = { $file }: { $cause }
cannot-read = Cannot read it. { $cause }
cannot-write = Cannot write it, so nothing was changed. { $cause }
io-not-found = There is no such file or folder.
io-denied = It is protected, or you do not have permission.
io-folder = It is a folder, not a file.
io-full = The disk is full.
io-too-large = It is larger than the limit of { $limit } MB.
io-other = The system says: { $cause }.
too-large-to-write = It would be larger than the limit of { $limit } MB, and could not be opened again.
bad-encoding = The text is not valid { $encoding }. Save the file as UTF-8 (in a spreadsheet, as “CSV UTF-8”).
file-empty = The file is empty.
output-is-input = This file is one of the inputs, and would be lost. Choose another name.
unknown-export-format = The file's name must end in one of: { $known }.
exported = Wrote { $file }.

## XML and the model file

xml-entities = The file declares DTD entities, which are not allowed.
xml-after-end = There is more here after the end of the document.
xml-not-xml = This is not an XML file, so it cannot be a model.
xml-too-deep = Elements are nested deeper than the limit of { $limit } levels.
xml-cut-off = The file ends before <{ $name }>, opened on line { $line }, is closed. It may have been cut off.
xml-ampersand = An “&” must start a known reference. For the sign itself, write “&amp;”.
xml-mismatch = Found </{ $found }> where </{ $expected }> was expected.
xml-attribute = An attribute is repeated, or is not written as name="value".
xml-unclosed-tag = A tag, a quotation or a comment that starts here is never closed.
xml-malformed = The XML is malformed: { $cause }.
no-model-inside = This <{ $root }> document holds no People Kit model.
newer-version = The file is of format version { $version }, from a newer People Kit. Update to open it.
comments-not-kept = XML comments are not kept when the model is saved. A <note> is.
element-twice = There may be only one <{ $name }> here.
element-unknown = <{ $element }> cannot hold <{ $name }>.
attribute-missing = <{ $element }> needs the attribute “{ $name }”.
attribute-unknown = <{ $element }> has no attribute “{ $name }”.
stray-text = <{ $element }> cannot hold the text “{ $text }”.
relationship-twice = “{ $person }” has a second relationship to “{ $other }”.
tactic-twice = This relationship has a second tactic for “{ $action }”.
bad-value = { $name } is “{ $value }”, but must be { $expected }.
expected-id = an id
expected-number = a number, such as -0.25
expected-numbers = { $count } numbers with a space between
expected-count = a whole number that is not negative
expected-points = pairs of numbers, such as “0,0 0.5,0 0,0.5”
expected-colour = a colour, such as #c8553d
expected-one-of = one of: { $choices }
expected-field = affinity, dominance, goal, or response with an action

## Tables of answers

scale-backwards = The low end of the scale must be below its high end.
scale-form = Give the scale as LOW:HIGH, such as 1:5.
folder-no-tables = The folder holds no .csv or .tsv file.
table-is-workbook = This is a workbook. Save it as “CSV UTF-8” first.
table-no-answers = No row below this header holds an answer.
table-no-such-header = No column is headed “{ $header }”. The headers are: { $headers }.
table-header-twice = Two columns are headed “{ $header }”. Rename one.
table-column-missing = No column is headed “{ $column }”. Say which to use with --column { $column }=HEADER. The headers are: { $headers }.
table-ragged = The row has { $found } cells, but the header has { $expected }.
table-open-quote = A quotation mark in this row is never closed, and takes in the rows below.
table-cell-empty = The “{ $header }” cell is empty.
table-not-a-number = “{ $value }” under “{ $header }” is not a number. Leave the cell empty if there was no answer.
table-off-scale = { $value } under “{ $header }” is outside the scale of { $low } to { $high }. Correct it, or give the scale that was used.
table-bad-measure = The measure is “{ $value }”, but must be position, goal or response.
table-response-without-action = A response needs an action.
table-action-not-response = The row names an action, so its measure must be response, not “{ $measure }”.

## Comparing informants

cancelled = Cancelled. Nothing was changed.
too-many-informants = “{ $person }” has more than the limit of { $limit } informants.
too-few-informants = Too few to compare: that takes { $least } informants. Their means are used.
too-few-shared = Too few to compare: most pairs of them share fewer than { $least } questions. Their means are used.
tree-built = Their means are used, and the tree shows who answers alike.

## The command line

help-about = Build a simulation of a society from how its people see each other. With no command, opens the app.
help-open = A model to open in the app
help-json = Print one JSON document in place of text
help-model = A model file, or an export that carries one
help-check = List a model's problems; exit with 1 if any is an error
help-show = Show relationships, with inheritance applied
help-show-person = Whose views to show; everyone's if left out
help-show-other = Of whom; of everyone if left out
help-aggregate = Average informants' answers into a model
help-answers = CSV or TSV files with a row for each answer, or folders of them
help-aggregate-model = The model to add to; a new one if left out
help-aggregate-out = Where to write the model; nowhere if left out
help-scale = The range that answers were given in, if not -1:1
help-column = Which header holds informant, person, other, affinity, dominance, measure or action
help-overwrite = Replace values that were set by hand
help-split = Whether a Person may be split into types. No split is made yet, so both give the means
help-simulate = Run a scene with no window
help-scene = The id of a scene
help-cast = Stand these Persons in a circle
help-seed = The same seed gives the same run
help-seconds = How long to run, in simulated seconds
help-runs = How many runs, each with the next seed
help-still = Nobody moves, and everyone senses everything
help-log = Write every event, with its reason, as a line of JSON
help-why = List what an individual could gain by acting, best first
help-who = The id of an individual
help-at = Run the scene for this long first
help-export = Write the model as Collada (.dae) or as a model file (.xml)
help-export-out = The file to write; its extension chooses the format
help-export-scene = The scene to show; the first if left out
usage-stray = “{ $text }” cannot come before a command
usage-unknown-command = “{ $name }” is neither a command nor a file
usage-seconds = Give a number of seconds from 0 to { $limit }.
usage-column = Give NAME=HEADER, where NAME is one of: { $names }.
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
count-informants = { $informants ->
        [one] 1 informant
       *[other] { $informants } informants
    }
count-questions = { $questions ->
        [one] 1 question
       *[other] { $questions } questions
    }
aggregate-group = { $person }: { count-informants }, { count-questions }. { $outcome }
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
why-nothing = { $who } does nothing: no action toward anyone they can sense has a gain.
why-option = { $gain }  { $action } → { $target }  (tension from { $before } to { $after })

## Everywhere in the app

product = People Kit
window-title = { $name } – People Kit
no-display = There is no display.
ok = OK
cancel = Cancel
reset = Reset
search = Search
name = Name
nothing-found = Nothing found
quoted = “{ $words }”
edit-refused = That cannot be done

## Commands

menu = Menu
model-name = Name of the model
command-new = New model
command-open = Open…
command-save = Save
command-save-as = Save as…
command-import = Import answers…
command-theme = Light or dark
command-close = Start screen
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-hint = { $label } ({ $keys })
workspace-model = Model
workspace-analyse = Analyse
workspace-preview = Preview
workspace-export = Export

## The start screen and the bars

start-pitch = Build a simulation of a society from how its people see each other.
start-samples = Begin with a sample
start-recent = Recent
start-no-recent = Models that you open or save will be listed here.
untitled = Untitled
state-never-saved = Not saved yet
state-changed = Changed
state-saved = Saved
status-problems = { $count ->
        [0] No problems
        [one] 1 problem
       *[other] { $count } problems
    }
status-people = { $count ->
        [one] 1 Person
       *[other] { $count } Persons
    }

## Opening and saving

job-reading = Reading the file
job-writing = Writing the file
job-comparing = Comparing informants
job-failed = It stopped because of a fault in People Kit. Your model is unchanged.
choose-model = Open a model
choose-answers = Choose a table of answers
choose-save = Save the model
choose-export = Export the model
cannot-open-title = The file cannot be opened
cannot-save-title = The file was not written
unsaved-title = Save the changes to { $name }?
unsaved-body = If you do not, they will be lost.
unsaved-save = Save changes
unsaved-discard = Discard changes
changed-title = The file has changed
changed-body = Something else has written to { $file } since you opened it. Replacing it would lose those changes.
changed-copy = Save under another name…
replace-title = Replace the file?
replace-body = { $file } already exists.
chooser-open = Open
chooser-save = Save here
chooser-replace = Replace
chooser-exists = already exists. Replace it?
chooser-places = Places
chooser-devices = Drives
chooser-removable = Removable drives
chooser-home = Home
chooser-desktop = Desktop
chooser-documents = Documents
chooser-downloads = Downloads
chooser-audio = Music
chooser-pictures = Pictures
chooser-videos = Videos
chooser-file = File:
chooser-all-files = All files
chooser-needs-name = It needs a name
chooser-name-taken = That name is taken

## What numbers mean. They are spoken by the Person whose view it is

view-sentence = { $feeling }, and { $power }.
feeling-hate = I hate them
feeling-dislike = I dislike them
feeling-cool = I am cool toward them
feeling-none = I neither like nor dislike them
feeling-warm = I rather like them
feeling-like = I like them
feeling-love = I love them
power-mine = I have much more power than they do
power-somewhat-mine = I have some power over them
power-equal = we are equals
power-somewhat-theirs = they have some power over me
power-theirs = they have much more power than I do
shift-much-colder = much colder
shift-colder = colder
shift-warmer = warmer
shift-much-warmer = much warmer
shift-less-control = less in control
shift-more-control = more in control
shift-both = { $warmth }, { $control }
shift-none = much the same
source-unset = Not set
source-here = Set here
source-inherited = From { $person } → { $other }

## The map

chart = Map of affinity and dominance
axis-hate = Hate
axis-love = Love
axis-they-control = They control me
axis-i-control = I control them
quadrant-leader = Leader
quadrant-ward = Ward
quadrant-captive = Captive
quadrant-enemy = Enemy

## The Model workspace

people = People
people-add = Add
people-empty = Add the kinds of people that there are, such as “Herder” or “Nurse”. All of them inherit from Anyone.
model-title = How { $person } sees others
view-map = Map
view-cartoon = Cartoon
face-label = View of { $other }
map-unplaced = Not placed yet
map-unplaced-help = These are seen as just anyone is. Drag one onto the map to say more.
map-goal = Where I want them
cartoon-other = { $other }, to drag nearer, further, larger or smaller
details-like = Treated like
details-differently = { $other } sees it differently
details-try = Try these two in Preview
tactics = Tactics
tactic-hope = Expects: { $shift }
tactic-reaction = Only reacts: { $shift }

## The Analyse workspace

analyse-who = Who was asked
analyse-empty-title = Bring in what informants said
analyse-empty-body = Import a CSV table with a row for each answer: who answered, which group they speak for, whom they were asked about, and their ratings of affinity and dominance. The groups become Persons, placed at the average of their answers.
analyse-choose = Choose a table…
analyse-try-sample = Try made-up answers
analyse-row-too-few = { $informants } · too few to compare
analyse-title = What informants said for { $person }
analyse-counts = { count-informants } · { count-questions } · { $unanswered }% unanswered
analyse-see-map = See it on the map
analyse-alike = Who answers alike
analyse-alike-help = The lower two branches join, the more alike their answers. Click a branch to find its informants on the map.
analyse-tree = Tree of { count-informants }
analyse-means = Their average answers
analyse-question = Answers about
analyse-average = Average
analyse-summary = { count-informants }, on average { $affinity } and { $dominance }: { $meaning }
question-position = { $other }
question-goal = The goal for { $other }
question-response = { $action }, done by { $other }
import-title = Import { $file }
import-help = Say which column holds what. Any others are kept as facts about the informants.
import-column = { $header }  ({ $examples })
import-choose = Choose a column
import-none = Not in this table
import-scale = The scale of the ratings
import-lowest = Lowest
import-highest = Highest
import-overwrite = Replace values that were set by hand
import-missing = Still needed: { $column }
import-button = Import
imported = Values set: { $values }. New Persons: { $persons }.{ $kept ->
        [0] {""}
       *[other] {" "}Values set by hand and kept: { $kept }.
    }
column-informant = Who answered
column-person = The group they speak for
column-other = Whom they rated
column-affinity = Affinity (hate to love)
column-dominance = Dominance (their power)
column-measure = Position, goal or response
column-action = The action they rated

## The Preview workspace

preview-scenes = Scenes
preview-own-cast = A cast of your own
preview-cast = In the circle
preview-add = Add someone
preview-remove = Take out { $person }
preview-nobody = Add someone to the circle to begin.
preview-keep-scene = Keep as a scene
preview-delete-scene = Delete this scene
preview-view = The scene in 3D
preview-hint = Drag to look around · scroll to zoom · double-click to see everyone
preview-play = Play
preview-pause = Pause
preview-restart = Start again
preview-reseed = Start again with another seed
preview-speed = { $times }×
preview-time = { $time } · seed { $seed }
preview-events = What happens
preview-rules = Rules
preview-no-events = Press Play. Each act will be listed here with its reason.
preview-idle = Nobody acts: each already has the others where they want them, or has no tactic that would help.
feed-hope = { $actor } expects to leave { $target } { $shift }.
feed-response = { $target } now finds { $actor } { $shift }.
feed-no-response = { $target } is unmoved.
setting-near-tie = How much worse than the best an act may be
setting-turn-seconds = Seconds between one person's acts
setting-habituation = Share of a response left after a repeat
setting-recovery = How fast habits wear off
setting-belief-fade = How fast unfounded hopes fade
setting-bystander-share = Share of a response that onlookers take
setting-side-taking = How far onlookers take sides
setting-view-angle = Width of sight, in degrees
setting-sight-range = Range of sight, in metres
setting-hearing-range = Range of hearing, in metres

## The Export workspace

export-formats = Formats
export-title = Export: { $format }
export-holds = The file holds the whole model. Persons: { $persons }. Actions: { $actions }. Scenes: { $scenes }.
export-scene = Scene to show
export-no-scene = It shows one figure for each Person. To show a scene, keep one in Preview.
export-button = Export…
format-collada = Collada
format-collada-purpose = For game engines and 3D tools: a figure for each individual, with the model in the same file. People Kit opens it again with nothing lost.
format-model = Model file
format-model-purpose = A copy of the model as plain XML, for a colleague or a script.
