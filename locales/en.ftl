### People Kit in English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## This language

language-name = English
language-credit = {""}
language = Language
language-add = Add a language…
language-bad-code = A translation's file must be named by its language's code, such as sw.ftl.
language-malformed = This is not valid Fluent. Each message is written as “key = text”.
language-unnamed = A translation needs the message “language-name”.

## The field's words

anyone = Anyone
affinity = Affinity
dominance = Dominance
weight = Weight
goal = Goal
position = Position
tactics = Tactics
kind-of = A kind of
note = Note
photo = Photograph
look = Look

## Pieces that other messages are built from

verbatim = { $words }
sentence = { $words }.
quoted = “{ $words }”
part-choice = { $part }: { $choice }
part-colour = { $part } { $number }
view-of = { $person } → { $other }
list-separator = ,{" "}
list-of = { $more ->
        [0] { $names }
       *[other] { $names } and { $more } more
    }
count-informants = { $informants ->
        [one] 1 informant
       *[other] { $informants } informants
    }
count-questions = { $questions ->
        [one] 1 question
       *[other] { $questions } questions
    }

## Ready-made actions, by their ids

action-greet = Greet
action-welcome = Welcome
action-shake-hands = Shake hands
action-offer-help = Offer help
action-give-a-gift = Give a gift
action-thank = Thank
action-praise = Praise
action-joke = Joke
action-comfort = Comfort
action-chat = Chat
action-bow = Bow
action-ask-for-help = Ask for help
action-apologise = Apologise
action-give-way = Give way
action-advise = Advise
action-summon = Summon
action-give-an-order = Give an order
action-boast = Boast
action-complain = Complain
action-refuse = Refuse
action-turn-away = Turn away
action-dismiss = Dismiss
action-threaten = Threaten
action-shove = Shove

## Gestures, by their names in gestures.json

gesture-wave = Wave
gesture-offer = Hold out hands
gesture-hand-on-heart = Hand on heart
gesture-open-arms = Open arms
gesture-bow = Bow
gesture-plead = Plead
gesture-talk = Talk
gesture-point = Point
gesture-shrug = Shrug
gesture-cross-arms = Cross arms
gesture-turn-away = Turn away
gesture-shake-hands = Handshake
gesture-present = Hand over
gesture-clap = Clap
gesture-laugh = Laugh
gesture-pat = Pat
gesture-hang-head = Hang head
gesture-hands-up = Hands up
gesture-raise-finger = Raise a hand
gesture-beckon = Beckon
gesture-hands-on-hips = Hands on hips
gesture-wave-away = Wave away
gesture-shove = Shove
gesture-shake-fist = Shake a fist

## Ready-made goals

preset-win-over = Win them over
preset-equals = Be friends and equals
preset-follow = Be led by them
preset-look-after = Look after them
preset-keep-down = Keep them down
preset-get-free = Get free of them
preset-keep-distance = Keep them at a distance
preset-none = Want nothing of them

## Looks. Each choice is look-PART-CHOICE, as the model file spells them

age = Age
build = Build
skin = Skin
hair = Hair
hair-colour = Hair colour
beard = Beard
headwear = Headwear
headwear-colour = Headwear colour
clothes = Clothes
clothes-colour = Clothes colour
trousers-colour = Trousers
look-age-child = child
look-age-youth = youth
look-age-adult = adult
look-age-elder = elder
look-build-slight = slight
look-build-medium = medium
look-build-broad = broad
look-hair-bald = bald
look-hair-short = short
look-hair-parted = parted
look-hair-curly = curly
look-hair-bob = bob
look-hair-long = long
look-hair-bun = bun
look-beard-none = none
look-beard-moustache = moustache
look-beard-goatee = goatee
look-beard-full = full
look-headwear-none = none
look-headwear-cap = cap
look-headwear-fez = fez
look-headwear-turban = turban
look-headwear-headscarf = headscarf
look-headwear-helmet = helmet
look-headwear-hat = hat
look-headwear-peaked-cap = peaked cap
look-clothes-shirt = shirt
look-clothes-jacket = jacket
look-clothes-tunic = tunic
look-clothes-dress = dress
look-clothes-robe = robe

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
idle-like = Treating “{ $other }” like “{ $like }” leads straight to “default”.
own-ancestor = “{ $id }” is its own ancestor: its “extends” leads round in a circle.
parent-makes-circle = { $person } cannot be a kind of { $parent }, who already inherits from them.
like-makes-circle = { $other } cannot be treated like { $like }, who is already treated like them. That would go round in a circle.
bad-media-path = The picture “{ $path }” must be a JPEG or PNG file within the model's own folder.
remedy-create = Create “{ $id }”
remedy-detach = Detach from its parent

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
unknown-export-format = The file's name must end in one of: { $known }.
exported = Wrote { $file }.
photo-unreadable = It is not a JPEG or PNG picture that can be read: { $cause }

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

## Everywhere in the app

product = People Kit
window-title = { $name } – People Kit
ok = OK
cancel = Cancel
reset = Reset
reset-field = Reset: { $field }
search = Search
name = Name
nothing-found = Nothing found
edit-refused = That cannot be done

## Commands

menu = Menu
model-name = Name of the model
command-new = New model
command-open = Open…
command-save = Save
command-save-as = Save as…
command-import = Import answers…
command-bring-in = Bring in from another model…
command-merge = Merge a colleague's copy…
command-guide = Show the guide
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

## The guide

guide-step = { $step } of { $steps }
guide-people = Under People, add the kinds of people in your society. Click one to see through their eyes.
guide-map = Drag each face to where they see that person: right for love, left for hate, and up for power over them.
guide-goal = Under Goal, say where they would like that person to be. It shows on the map in amber.
guide-tactics = Under Tactics, say what they might do about it. Pull an arrow to say what an action does.
guide-preview = Then watch them in Preview. Undo takes back anything, so try things freely.
guide-next = Next
guide-skip = Skip the guide
guide-done = Done

## Opening and saving

job-reading = Reading the file
job-writing = Writing the file
job-comparing = Comparing informants
job-failed = It stopped because of a fault in People Kit. Your model is unchanged.
choose-model = Open a model
choose-answers = Choose a table of answers
choose-photo = Choose a photograph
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
autosave-failed = Unsaved work is not being backed up. { $cause }
recovery-title = Recover your unsaved work?
recovery-body = People Kit stopped while { $name } had changes that were not saved. Persons in it: { $count }.
recovery-damaged = Some unsaved work cannot be recovered
recovery-recover = Recover
recovery-discard = Discard it
recovery-later = Ask me next time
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

## Taking things from another model

bring-title = Bring in from another model
bring-help = Tick what you want. A Person comes with their views, and with others' views of them. What this model already has is not listed.
bring-button = Bring in
bring-none = Tick none
bring-all = Tick all
merge-title = Merge a colleague's copy
merge-help = { $conflicts ->
        [0] Nothing conflicts.
        [one] 1 value conflicts, and is listed first.
       *[other] { $conflicts } values conflict, and are listed first.
    } What only they have is taken, unless you say otherwise. Nothing of yours is deleted.
merge-button = Merge
merge-nothing = The other model has nothing that this one lacks.
merge-all-mine = Keep mine in every conflict
merge-all-theirs = Take theirs in every conflict
merge-mine = Mine
merge-theirs = Theirs
merge-choice = { $subject }. { $whose }: { $value }
merge-needed = comes too, because something ticked needs it
merge-model = The model
merge-person = Person: { $person }
merge-action = Action: { $action }
merge-scene = Scene: { $scene }
merge-action-value = { $name }, { $gesture }, { $sensed }
merge-scene-value = { $name }, of { $count }
merge-goal-value = { $count ->
        [one] Around
       *[other] { $count } areas, from
    } { $affinity }, { $dominance }
merge-my-look = As I dressed them
merge-their-look = As they dressed them
merge-reset = Starts afresh
merge-yes = Yes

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
shift-same-warmth = no warmer or colder
shift-warmer = warmer
shift-much-warmer = much warmer
shift-much-less-control = much less in control
shift-less-control = less in control
shift-same-control = no more or less in control
shift-more-control = more in control
shift-much-more-control = much more in control
shift-both = { $warmth }, { $control }
shift-none = much the same
goal-wish = I wish I could say: “{ $wish }”
wish-power = Now { $power }.
goal-anywhere = I am content with them almost anywhere.
goal-none = I want nothing of them.
outlook-no-goal = With no goal, I do nothing about them.
outlook-there = They are where I want them, so I do nothing.
outlook-reaches = I would choose “{ $action }” now, and expect to reach my goal in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
outlook-warning = No tactic can reach the goal
outlook-falls-short = I would choose “{ $action }” now, but it gets only part of the way. Add a tactic, or pull an arrow toward the goal.
outlook-stuck = Nothing that I can do brings them nearer. Add a tactic, or pull an arrow toward the goal.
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
face-label = View of { $other }
map-unplaced = Not placed yet
map-unplaced-help = These are seen as just anyone is. Drag one onto the map to say more.
map-pile = { $other } and { $more } more
map-key-solid = Solid ring: set here
map-key-dashed = Dashed ring: inherited
details-other = Whom they see
map-goal = Where I want them
map-mirror = As { $other } sees it
map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-save = Save the map as a picture
map-save-png = Save as PNG
map-save-svg = Save as SVG
arrow-chosen = { $action } (chosen)
arrow-done-by-me = When I do it
arrow-done-to-me = When they do it

## People

people = People
people-add = Add
people-empty = Add the kinds of people that there are, such as “Herder” or “Nurse”. All of them inherit from Anyone.
people-menu = Change { $person }
people-edit = Rename or restyle…
people-specialise = Add a kind of them…
people-duplicate = Duplicate…
people-move = Move to another parent…
people-delete = Delete…
person-add-title = A new Person
person-add-effect = They start with the goal and the tactics of { $parent }.
person-specialise-title = A new kind of { $parent }
person-specialise-effect = They see others, and are seen, as { $parent } is, until you say otherwise. Later changes to { $parent } reach them too.
person-duplicate-title = Duplicate a Person
person-duplicate-effect = The copy sees others, and is seen, as { $person } is now. Later changes to one do not reach the other.
person-edit-title = Name and look
person-edit-effect = A new name shows everywhere and breaks nothing. Kinds of this Person inherit the look.
person-name-taken = Another Person has this name. You may use it, but they will be hard to tell apart.
person-copy-name = Copy of { $person }
person-create = Add this Person
person-inherit-look = Inherit the whole look
person-photo = Use a photograph…
person-no-photo = Remove the photograph
move-title = Move { $person }
move-button = Move
move-descendants = These move with them: { $names }.
delete-title = Delete { $person }?
delete-button = Delete
delete-descendants = These stay, and inherit from { $heir } instead: { $names }.
delete-entries = { $count ->
        [one] 1 relationship of theirs, or with them, is deleted.
       *[other] { $count } relationships of theirs, or with them, are deleted.
    }
delete-individuals = { $count ->
        [one] 1 individual in a scene becomes
       *[other] { $count } individuals in scenes become
    } { $heir }.
reshape-views = { $count ->
        [one] 1 view changes
       *[other] { $count } views change
    } through inheritance: { $views }.
reshape-no-views = No other view changes.
reshape-partial = The model is too large to count every view that changes.

## A relationship

model-title = How { $person } sees others
view-map = Map
view-cartoon = Cartoon
view-everyone = Everyone
view-tree = Family tree
details-like = Treated like
details-like-help = Whatever is not set for them is taken from the view of this Person.
details-differently = { $other } sees it differently
details-their-view = { $other } would say
details-mirror = Lay their view over the map
details-reset = Ignore what { $ancestor } thinks of them
details-try = Try these two in Preview
goal-presets = Choose a ready-made goal
goal-draw-box = Draw a box
goal-draw-shape = Draw a shape
goal-box-help = Drag across the map, from one corner to the other.
goal-shape-help = Click each corner on the map, and then the first one again.
goal-adds = This adds an area to the goal.
goal-replaces = This takes the place of the inherited goal.
goal-several = That is the first area. Any of them will do, and I head for the nearest.
goal-finish = Finish
goal-box = Area { $number }: a box
goal-shape = Area { $number }: a shape of { $corners } corners
goal-remove-area = Remove area { $number }
goal-corner = Corner { $corner } of area { $number }
tactic-add = Add a tactic…
tactic-chosen = Chosen
tactic-hope = Leaves them { $shift }
tactic-only-reacts = I never do it, only react
tactic-reaction = Only reacts: { $shift }
tactic-done-to-me = When they do this to me, I find them { $shift }.
tactic-done-by-me = So when I do it to them, I expect to leave them { $shift }.
tactic-react-only = I only react, and never do it
tactic-remove = Remove
tactic-edit-action = Edit the action…
tactic-removed = removed
tactic-restore = Restore
tactic-restore-named = Restore { $action }
library-title = Choose an action
library-make = Make a new action…
library-nothing = No unused action has that name. You can make one.
action-make-title = A new action
action-edit-title = Edit the action, for everyone
action-sensed = It is noticed when
action-gesture = Its gesture
action-delete = Delete it, and every tactic for it
sensed-both = seen or heard
sensed-seen = seen
sensed-heard = heard
cartoon-position = How I see them now
cartoon-goal = How I wish they were
cartoon-response = How I see them after
cartoon-play = Play it again
cartoon-other = { $other }, to drag nearer, further, larger or smaller
everyone-title = How everyone sees everyone
everyone-matrix = Matrix of all views
everyone-corner = Each row is how one Person sees the rest
everyone-inherited = Inherited
everyone-missing = Missing
everyone-misread = Misread
everyone-worst = Who misread each other most
everyone-no-misreading = No two Persons misread each other much.
everyone-pair = { $one } and { $other }
tree-title = Who is a kind of whom
tree-real = As it really is
tree-private = As { $person } treats them
tree-real-help = Drag a wire from the dot on a Person's left to their new parent.
tree-private-help = Drag a wire to treat one Person like another. An amber dot marks where that differs from the real tree.
tree-node = { $person }, in the tree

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
