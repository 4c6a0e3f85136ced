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
strategies = Strategies
happiness = Happiness
sadness = Sadness
anger = Anger
fear = Fear
disgust = Disgust
surprise = Surprise
trust = Trust
kind-of = A kind of
note = Note
photo = Photograph
look = Look
share = Share

## Pieces that other messages are built from

verbatim = { $words }
sentence = { $words }.
quoted = “{ $words }”
part-choice = { $part }: { $choice }
part-colour = { $part } { $number }
view-of = { $person } → { $other }
list-separator = ,{" "}
stepper-more = More: { $words }
stepper-less = Less: { $words }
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
action-embrace = Embrace
action-hail = Hail
action-nod-to = Nod to
action-smile-at = Smile at
action-greet-with-respect = Greet with respect
action-salute = Salute
action-high-five = High five
action-introduce-oneself = Introduce oneself
action-knock = Knock
action-say-farewell = Say farewell
action-offer-help = Offer help
action-give-a-gift = Give a gift
action-invite-in = Invite in
action-offer-a-seat = Offer a seat
action-serve-food = Serve food
action-offer-a-drink = Offer a drink
action-toast = Toast
action-share = Share
action-share-a-meal = Share a meal
action-sit-with = Sit with
action-wait-on = Wait on
action-give-alms = Give alms
action-pay-tribute = Pay tribute
action-thank = Thank
action-compliment = Compliment
action-congratulate = Congratulate
action-applaud = Applaud
action-cheer = Cheer
action-approve = Approve
action-encourage = Encourage
action-admire = Admire
action-flatter = Flatter
action-dance-with = Dance with
action-sing-to = Sing to
action-tease = Tease
action-praise = Praise
action-joke = Joke
action-comfort = Comfort
action-reassure = Reassure
action-console = Console
action-sympathise = Sympathise
action-mourn-with = Mourn with
action-bless = Bless
action-pray-for = Pray for
action-protect = Protect
action-tend = Tend
action-examine = Examine
action-soothe-a-child = Soothe a child
action-show-the-way = Show the way
action-warn = Warn
action-chat = Chat
action-listen = Listen
action-ask = Ask
action-answer = Answer
action-explain = Explain
action-inform = Inform
action-agree = Agree
action-disagree = Disagree
action-ask-to-speak = Ask to speak
action-confide = Confide
action-gossip = Gossip
action-ponder = Think it over
action-be-puzzled = Be puzzled
action-interrupt = Interrupt
action-bow = Bow
action-ask-for-help = Ask for help
action-apologise = Apologise
action-forgive = Forgive
action-make-peace = Make peace
action-calm = Calm
action-appease = Appease
action-reason-with = Reason with
action-compromise = Compromise
action-confess = Confess
action-promise = Promise
action-swear-an-oath = Swear an oath
action-pardon = Pardon
action-give-way = Give way
action-obey = Obey
action-defer-to = Defer to
action-kneel-to = Kneel to
action-prostrate-oneself = Prostrate oneself
action-beg = Beg
action-beg-for-alms = Beg for alms
action-surrender = Surrender
action-cower = Cower
action-shrink-from = Shrink from
action-weep = Weep
action-fawn = Fawn
action-advise = Advise
action-teach = Teach
action-seek-advice = Seek advice
action-suggest = Suggest
action-persuade = Persuade
action-negotiate = Negotiate
action-haggle = Haggle
action-strike-a-deal = Strike a deal
action-pay = Pay
action-reward = Reward
action-bribe = Bribe
action-interview = Interview
action-report-to = Report to
action-lie-to = Lie to
action-summon = Summon
action-give-an-order = Give an order
action-halt = Halt
action-forbid = Forbid
action-permit = Permit
action-silence = Silence
action-correct = Correct
action-lecture = Lecture
action-reprimand = Reprimand
action-demand = Demand
action-interrogate = Interrogate
action-search = Search
action-fine = Fine
action-arrest = Arrest
action-send-away = Send away
action-boast = Boast
action-object = Object
action-contradict = Contradict
action-argue = Argue
action-doubt = Doubt
action-defy = Defy
action-challenge = Challenge
action-show-off = Show off
action-sulk = Sulk
action-despair = Despair
action-throw-a-tantrum = Throw a tantrum
action-heckle = Heckle
action-complain = Complain
action-refuse = Refuse
action-turn-away = Turn away
action-dismiss = Dismiss
action-ignore = Ignore
action-snub = Snub
action-shun = Shun
action-show-disgust = Show disgust
action-disapprove = Disapprove
action-glare-at = Glare at
action-sneer-at = Sneer at
action-mock = Mock
action-laugh-at = Laugh at
action-belittle = Belittle
action-criticise = Criticise
action-blame = Blame
action-accuse = Accuse
action-insult = Insult
action-humiliate = Humiliate
action-threaten = Threaten
action-shove = Shove
action-strike = Strike
action-shout-at = Shout at
action-curse = Curse
action-stare-down = Stare down
action-intimidate = Intimidate
action-square-up = Square up
action-block = Bar the way
action-poke = Poke
action-grab = Grab
action-restrain = Restrain
action-rob = Rob
action-slap = Slap
action-kick = Kick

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
gesture-present = Give
gesture-clap = Clap
gesture-laugh = Laugh
gesture-pat = Pat
gesture-hang-head = Hang head
gesture-hands-up = Hands up
gesture-raise-finger = Wag a finger
gesture-beckon = Beckon
gesture-hands-on-hips = Hands on hips
gesture-wave-away = Wave away
gesture-shove = Shove
gesture-strike = Blow
gesture-shake-fist = Shake a fist
gesture-palms-together = Palms together
gesture-salute = Salute
gesture-embrace = Embrace
gesture-high-five = High five
gesture-bless = Bless
gesture-serve = Serve
gesture-toast = Raise a cup
gesture-usher = This way
gesture-nod = Nod
gesture-shake-head = Shake head
gesture-raise-hand = Raise a hand
gesture-whisper = Whisper
gesture-listen = Cup an ear
gesture-shout = Shout
gesture-hush = Hush
gesture-think = Think
gesture-scratch-head = Scratch head
gesture-write = Take notes
gesture-knock = Knock
gesture-thumbs-up = Thumbs up
gesture-thumbs-down = Thumb down
gesture-cheer = Cheer
gesture-dance = Dance
gesture-prostrate = Prostrate
gesture-weep = Weep
gesture-hold-head = Hold head
gesture-cower = Cower
gesture-calm-down = Calm down
gesture-yawn = Yawn
gesture-flex = Flex
gesture-halt = Halt
gesture-point-away = Get out
gesture-hold-nose = Hold nose
gesture-stamp = Stamp
gesture-square-up = Fists up
gesture-grab = Grab
gesture-kick = Kick

## Postures and faces, as the model file spells them

posture-standing = Standing
posture-proud = Proud
posture-leaning-in = Leaning in
posture-stooped = Stooped
posture-recoiling = Recoiling
posture-crouching = Crouching
posture-kneeling = Kneeling
posture-sitting = Sitting
face-calm = Calm
face-happy = Happy
face-delighted = Delighted
face-tender = Tender
face-worried = Worried
face-sad = Sad
face-afraid = Afraid
face-surprised = Surprised
face-stern = Stern
face-angry = Angry
face-disgusted = Disgusted
face-smug = Smug

## Groups of ready-made actions

group-greeting = Greeting and parting
group-hospitality = Hospitality and gifts
group-talk = Conversation
group-praise = Praise and fun
group-care = Care and help
group-peace = Making peace
group-dealing = Work and dealing
group-deference = Deference and fear
group-authority = Authority
group-protest = Protest and defiance
group-contempt = Coldness and contempt
group-force = Threat and force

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
too-many-things = A scene can hold at most { $limit } walls, buildings, doors, props and places.
unknown-place = “{ $individual }” goes to “{ $id }”, but the scene has no such place.
too-many-persons = A model can hold at most { $limit } Persons.
out-of-range = { $name } is { $value }, but must be from { $low } to { $high }.
root-has-parent = “default” is the root of all Persons, so it cannot extend another.
root-stays = Everyone inherits from this Person, so it cannot be deleted.
empty-scene = The scene “{ $scene }” has nobody in it.
unknown-person = There is no Person “{ $id }”.
unknown-action = There is no action “{ $id }”.
unknown-scene = There is no scene “{ $id }”.
not-whole = { $name } is { $value }, but must be a whole number.
chain-too-long = At most { $limit } actions can follow the first of a chain.
strategy-hides-others = This strategy has no condition, so those after it are never followed.
action-in-condition = “{ $action }” cannot be deleted while a condition names it. Take it out of the condition first, in { $place }.
unknown-dial = The model has no value “{ $path }”. Name a setting, PERSON/TRAIT, PERSON/OTHER/affinity, dominance or weight, or PERSON/OTHER/ACTION/affinity or dominance.
idle-like = Treating “{ $other }” like “{ $like }” leads straight to “default”.
own-ancestor = “{ $id }” is its own ancestor: its “extends” leads round in a circle.
parent-makes-circle = { $person } cannot be a kind of { $parent }, who already inherits from them.
like-makes-circle = { $other } cannot be treated like { $like }, who is already treated like them. That would go round in a circle.
bad-media-path = The picture “{ $path }” must be a JPEG or PNG file within the model's own folder.
path-leads-out = “{ $path }” must be within the model's own folder.
bad-backdrop-path = The backdrop “{ $path }” must be a .dae, .glb or .gltf file.
media-too-large = It was not read, because a model's pictures and backdrops may not come to more than { $limit } MB.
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
output-is-input = This file is one of the inputs, and would be lost. Choose another name.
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
not-collada = This is a <{ $root }> document, and not Collada.
not-gltf = This is not a binary glTF file of version 2.
gltf-cut-off = The file is shorter than it says. It may not have been copied whole.
gltf-malformed = This part of the glTF is missing or damaged: { $part }.
gltf-compressed = Its meshes are compressed with { $extension }. Export it again with compression off.
gltf-no-buffer = Its data, “{ $file }”, is not a .bin file in its own folder.
artwork-empty = Its scene has no surfaces to show.
artwork-too-large = It goes over the limit of { $limit } triangles.
artwork-tangled = Its nodes hold themselves, or hold more than can be shown.
artwork-bad-face = A face here uses a point that its mesh does not have.
too-many-rows = A table may have { $limit } rows, and this model's relationships need more.
newer-version = The file is of format version { $version }, from a newer People Kit. Update to open it.
comments-not-kept = XML comments are not kept when the model is saved. A <note> is.
element-twice = There may be only one <{ $name }> here.
element-unknown = <{ $element }> cannot hold <{ $name }>.
attribute-missing = <{ $element }> needs the attribute “{ $name }”.
attribute-unknown = <{ $element }> has no attribute “{ $name }”.
stray-text = <{ $element }> cannot hold the text “{ $text }”.
relationship-twice = “{ $person }” has a second relationship to “{ $other }”.
tactic-twice = This relationship has a second tactic for “{ $action }”.
one-bound = An <if> needs one of at-least and at-most. For a stretch between two numbers, write two.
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
folder-no-tables = The folder holds no interview, and no .csv, .tsv, .xlsx or .graphml file.
table-bad-workbook = This is not an XLSX workbook that can be read. If it is of another kind or has a password, save it as XLSX without one, or as “CSV UTF-8”.
table-which-sheet = It is not clear which sheet holds the answers. Name one with --sheet: { $sheets }.
table-unknown-encoding = The text is not UTF-8, UTF-16 or Western European, and its encoding cannot be told. Save the file as “CSV UTF-8”.
table-not-graphml = This is not GraphML.
table-person-missing = No column is headed “person”. Say which holds the informant's group with --column person=HEADER, or name everyone's group with --as. The headers are: { $headers }.
table-rating-unnamed = Say whom the ratings under “{ $header }” are about.
mapping-malformed = This is not a saved mapping: { $cause }.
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
too-few-informants = That takes { $least } informants. Their means are used.
too-few-shared = Most pairs of them share fewer than { $least } questions. Their means are used.
verdict-one = { $person }: they speak with one voice
verdict-split = { $person }: they do not speak with one voice
verdict-too-few = { $person }: too few to tell
verdict-kept = { $person }: kept as one
verdict-cut = { $person }: { $count } types, by your cut
verdict-one-body = The { $informants } who count differ by degrees, with no clear gap between them, so their average is used.
verdict-kept-body = The answers show more than one type. Their average is used, though it may describe nobody who was asked.
verdict-contrast = { $question }: { $many } say “{ $most }”, but { $few } say “{ $some }”.
verdict-no-difference = A branch of { $count } differs from the largest by no more than chance.
verdict-chance = One people with an even spread of opinion would look this divided in about 1 study of { $studies }.
verdict-chance-tiny = One people with an even spread of opinion would look this divided in fewer than 1 study of { $studies }.
verdict-small = Among so few, a minority could well be missed.
verdict-found = The evidence alone gives { $count ->
        [one] one people
       *[other] { $count } types
    }.
warning-interviewer = Take care: the types go with who asked ({ $attribute }). They may come from the interviewer, and not from the people.
warning-way = Take care: the types go with how answers were given ({ $attribute }). They may come from the method, and not from the people.
aside-random = Set aside: the answers follow no pattern
aside-unvarying = Set aside: the same answer to everything
aside-excluded = Left out by the researcher
stability-high = stable ({ $value })
stability-fair = its members are in doubt ({ $value })
stability-low = not to be trusted ({ $value })
consensus-strong = The eigenvalue ratio is { $ratio }. At 3 or more they largely share one set of answers, though a minority may differ on a few.
consensus-weak = The eigenvalue ratio is { $ratio }. Under 3, they do not clearly share one set of answers.
association-notable = goes with the types ({ $chance })
association-none = no clear link ({ $chance })
association-typical = { $name }: “{ $value }” for { $count } of { $all }
need = { $name }, about { $question }: { $informants } answered. Ask about { $more } more.
lookalike = “{ $other }” looks like another spelling of “{ $one }”.
linkage-ward = Ward's linkage
linkage-average = Average linkage
linkage-complete = Complete linkage
type-angry = Angry { $person }
type-aloof = Aloof { $person }
type-friendly = Friendly { $person }
type-proud = Proud { $person }
type-ambitious = Defiant { $person }
type-deferential = Deferential { $person }
type-touchy = Touchy { $person }
type-forgiving = Forgiving { $person }
type-unshaken = Unshaken { $person }
type-timid = Timid { $person }
type-toward = { $name }, toward { $other }
type-numbered = { $person }, type { $number }
type-lapsed = “{ $name }” is no longer a type in the answers. It is removed, or kept without a share if it has been built on.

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
workspace-interview = Interview
workspace-analyse = Analyse
workspace-preview = Preview
workspace-export = Export

## The start screen and the bars

start-pitch = Build a simulation of a society from how its people see each other.
start-samples = Begin with a sample
start-samples-note = The samples are imaginary. Their values are illustrative and model-written, not field data.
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
choose-backdrop = Choose a backdrop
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
autosave-off = Not backed up, to protect the study. Save to keep it.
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
merge-action-value = { $name }, { $gesture }, { $sensed }, { $range }, { $seconds } s
merge-scene-value = { $name }, of { $count }
merge-goal-value = { $count ->
        [one] Around
       *[other] { $count } areas, from
    } { $affinity }, { $dominance }
merge-my-look = As I dressed them
merge-their-look = As they dressed them
merge-reset = Starts afresh
merge-without = without “{ $action }”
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
outlook-waits = At first I can do nothing: the tactics that would help wait for their conditions.
outlook-then-waits = I would choose “{ $action }” now. The rest of the way needs tactics that wait for their conditions.
outlook-opening = But as a scene begins, I follow “{ $strategy }” instead.
source-unset = Not set
source-here = Set here
source-inherited = From { $person } → { $other }
source-person = From { $person }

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
person-share = { $percent }% of a crowd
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
library-all = All
library-own = Already in this model
library-credit = Responses are starting points, informed by ratings in affect control theory.
library-make = Make a new action…
library-nothing = No unused action has that name. You can make one.
action-make-title = A new action
action-edit-title = Edit the action, for everyone
action-sensed = It is noticed when
action-range = It is done from
action-seconds = Seconds that it takes
action-when = Anyone can do it only when

## Conditions. A clause goes on from "when"

always = always
only-when = when { $clauses }
clause-and = {" "}and{" "}
clause-or = {" "}or{" "}
at-least = At least
at-most = At most
clause-at-least = at least { $value }
clause-at-most = at most { $value }
gauge-happiness = my happiness
gauge-sadness = my sadness
gauge-anger = my anger
gauge-fear = my fear
gauge-disgust = my disgust
gauge-surprise = my surprise
gauge-trust = my trust in them
gauge-affinity = my affinity for them
gauge-dominance = their dominance over me
clause-gauge = { $gauge } is { $amount }
clause-present = others of “{ $person }” near me number { $amount }
clause-strongest = the strongest other “{ $person }” has dominance { $amount }
clause-lead = they lead every other “{ $person }” by { $amount }
clause-done-to-me = they did “{ $action }” to me in the last { $seconds } s
clause-not-done-to-me = they have not done “{ $action }” to me for { $seconds } s
clause-done-by-me = I did “{ $action }” to them in the last { $seconds } s
clause-not-done-by-me = I have not done “{ $action }” to them for { $seconds } s
clause-witnessed = I saw them do “{ $action }” in the last { $seconds } s
clause-not-witnessed = I have not seen them do “{ $action }” for { $seconds } s
clause-distance = they are { $amount } m away
clause-time = the scene has run for { $amount } s
fact-present = how many others are near
fact-strongest = how dominant the strongest other is
fact-lead = their lead over the others
fact-done-to-me = seconds since they did it to me
fact-done-by-me = seconds since I did it to them
fact-witnessed = seconds since I saw them do it to another
fact-distance = metres between us
fact-time = seconds since the scene began
condition-all = All of these
condition-any = Any of these
condition-add = Add a condition
condition-remove = Remove this condition
condition-fact = What is tested
condition-person = Among whom
condition-action = Which action
condition-value = The number to compare with

## Strategies, weights, chains and scales

strategies-none = None but the usual goal
strategy-number = Strategy { $number }
strategy-usual = The usual goal
strategy-otherwise = when none of those holds
strategy-add = Add a strategy
strategy-help = A strategy is another goal, which takes over while its condition holds. The first in the list that holds is followed.
strategy-name = Name of the strategy
strategy-remove = Remove this strategy
strategy-sooner = Try this strategy sooner
strategy-when = I follow it when
strategy-always = Always, so the usual goal is never followed.
strategy-tactics = Meanwhile I am willing to
weight-none = This does not matter to me at all.
weight-less = This matters less to me than usual.
weight-usual = This matters as much as anything else.
weight-more = This matters more to me than usual.
tactic-when = I do it only when
tactic-any-time = At any time, until you add a condition.
chain = I go straight on to
chain-then = then { $actions }
chain-step = { $number }. { $action }
chain-add = Add a next step
chain-remove = Remove step { $number }
chain-broken = I never do this to them, so the chain ends here.
scale = My response varies with
scale-none = nothing
scaled-by = from { $low } to { $high } times as strong as { $gauge } rises
scale-end = With { $gauge } at { $reading }: { $factor } times as strong
scale-end-reversed = With { $gauge } at { $reading }: reversed, and { $factor } times as strong

## Temperament

temperament-open = Temperament…
temperament-title = The temperament of { $person }
temperament-feelings = Where my feelings start and settle, from 0 to 10
temperament-manner = How I go about things
trait-trust-cap = Most trust
trait-excitability = Excitability
trait-looks-ahead = Moves looked ahead
trait-speaking-distance = Speaking distance
trait-walking-speed = Walking speed
trait-variation = Variation
manner-trust-cap = I never trust anyone more than { $value } of 10.
manner-excitability = { $value ->
        [1] Things stir me as much as they do most people.
       *[other] Things stir me { $value } times as much as they do most people.
    }
manner-looks-ahead = { $value ->
        [1] I take whatever helps most now.
       *[other] I think { $value } moves ahead, expecting their best reply to each.
    }
manner-speaking-distance = I like to stand { $value } m from those I talk to.
manner-walking-speed = I walk { $value } m in a second.
manner-variation = Individuals’ first views differ by up to { $value }, and their feelings likewise.
action-gesture = Gesture
action-posture = Posture
action-face = Face
action-own-face = As the gesture
action-figure = The action, performed
action-again = Perform it again
action-delete = Delete it, and every tactic for it
sensed-both = seen or heard
sensed-seen = seen
sensed-heard = heard
range-touch = a touch
range-close = close up
range-speaking = talking distance
range-afar = afar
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
analyse-empty-body = Import answers from a spreadsheet, Kobo, ODK, Qualtrics or Network Canvas, or bring them from the Interview workspace. You will see whether each group is one people or several, and why.
analyse-choose = Choose a table…
analyse-try-sample = Try made-up answers
analyse-row-too-few = { $informants } · too few to tell
analyse-row-one = { $informants } · one people
analyse-row-kept = { $informants } · kept as one
analyse-row-split = { $informants } · { $count } types
analyse-counts = { count-informants } · { count-questions } · { $unanswered }% unanswered · { $aside } set aside
verdict-add = Add “{ $name }”
verdict-add-several = Add { $count ->
        [one] the new type
       *[other] { $count } new types
    }
verdict-update = Update the model
verdict-keep = Keep as one
verdict-restore = Follow the evidence
kept-count = { $count ->
        [one] 1 value that was set by hand has
       *[other] { $count } values that were set by hand have
    } been kept.
kept-review = Review them…
kept-title = Replace values that were set by hand?
kept-change = Now “{ $mine }”. The answers: “{ $theirs }”
kept-replace = Replace those ticked
lookalike-same = They are one
lookalike-differ = They differ
linkage = How branches are joined
analyse-cut = The cut. Drag it to choose how many types there are
analyse-cut-count = { $count ->
        [one] One people
       *[other] { $count } types
    }
analyse-dots = Each informant's answer
analyse-key = { $name } ({ $informants }): { $affinity }, { $dominance }
analyse-key-help = How many answered, and their mean affinity and dominance with its 95% margin. Press to pick them.
analyse-differ = Where they differ
analyse-spread = Where they vary most
analyse-no-differences = On no question do they differ by more than chance.
analyse-figures = Evidence
analyse-types = The types
analyse-type = { $name }: { count-informants }, { $share }%, { $stability }
analyse-attributes = What goes with the types
analyse-consensus = Consensus
analyse-needs = Where more informants are most needed
informants-detail = { $standing } · agreement { $agreement }
informants-exclude = Leave out
informants-include = Count in
informants-exclude-picked = Leave out the { $count } who are picked
informants-include-picked = Count in the { $count } who are picked
sharpen = Sharpen the model's views
sharpen-none = No, as answered
sharpen-times = { $factor } times as strong
sharpen-outspoken = From the most outspoken
analyse-see-map = See it on the map
analyse-alike = Who answers alike
analyse-alike-help = The lower two branches join, the more alike their answers. Click a branch to find its informants on the map.
analyse-tree = Tree of { count-informants }
analyse-means = Their average answers
analyse-question = Answers about
analyse-average = Average
question-position = { $other }
question-goal = The goal for { $other }
question-response = { $action }, done by { $other }
import-title = Import { $file }
import-help = Say which column holds what. Any others are kept as facts about the informants.
import-sheet = Sheet
import-long = A row for each answer
import-wide = A row for each informant
import-by-row = Number them by row
import-one-group = All speak for one group
import-group = The name of their group
import-reversed = The lowest rating means
import-words = What words and codes stand for
import-word-unknown = Choose a value
import-ratings = Columns that hold ratings: { $count }
import-no-ratings = Still needed: a column that holds ratings
import-holds = Holds
import-not-rating = Not a rating
import-preview = The first answers, as they will be read
import-companions = { $count ->
        [one] 1 more interview of this export is
       *[other] { $count } more interviews of this export are
    } read with it.
import-answer = { $person } → { $question } ({ $informant })
import-add = Add to the answers already here
mapping-load = Load a mapping…
mapping-save = Save the mapping…
import-column = { $header }  ({ $examples })
import-choose = Choose a column
import-none = Not in this table
import-scale = The scale of the ratings
import-lowest = Lowest
import-highest = Highest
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
preview-new = New
preview-new-scene = New scene
preview-own-cast = A cast of your own
preview-cast = In the circle
preview-add = Add someone
preview-remove = Take out { $person }
preview-nobody = Add someone to the circle to begin.
preview-keep-scene = Keep as a scene
preview-delete-scene = Delete this scene
preview-copy-scene = Copy this scene
preview-watch = Watch
preview-plan = Plan
preview-runs = Many runs
preview-inner = Their view
inner-whose = Whose view
inner-feelings = Feelings
inner-plot = Plot over time
preview-seeking = Running the scene up to this moment…
preview-timeline = Timeline
preview-step = A tenth of a second on
preview-step-back = A tenth of a second back
preview-pace = Speed
preview-seed = Seed
camera-everyone = Everyone
camera-follow = Follow
camera-eyes = Their eyes
overlays = What is drawn over the scene
overlay-labels = Names and acts
overlay-sight = View cones
overlay-hearing = Hearing
overlay-liking = Who likes whom
overlay-key = A solid blue arrow is warm, and a broken rust one is hostile. Click someone to see only theirs.
shoot = Save a picture or a clip
shoot-picture = A picture of this moment
shoot-clip = A clip of the next { $seconds } seconds
job-drawing = Drawing the scene
no-graphics = No graphics driver was found. One that uses only the processor will do, such as Debian’s mesa-vulkan-drivers.
graphics-failed = The graphics driver failed: { $cause }
preview-view = The scene in 3D
preview-hint = Drag to look around, with Shift to move · scroll to zoom · click someone
preview-play = Play
preview-pause = Pause
preview-restart = Start again
preview-reseed = Start again with another seed
preview-speed = { $times }×
preview-events = What happens
preview-rules = Rules
preview-no-events = Press Play. Each act will be listed here with its reason.
preview-idle = Nobody acts: each already has the others where they want them, or has no tactic that would help.
feed-hope = { $actor } expects to leave { $target } { $shift }.
feed-response = { $target } now finds { $actor } { $shift }.
feed-no-response = { $target } is unmoved.
feed-feeling = { $feeling } { $change }
feed-interrupted = It is cut short by “{ $action }” from { $other }.
feed-out-of-reach = { $target } has moved out of reach.
feed-leaves = Leaves
feed-afraid = { $who } is too afraid to stay near { $other }.
feed-why = Why?
feed-why-of = Why? { $actor }: { $action }, at { $time }
feed-knocks = Knocks
feed-arrives = Reaches { $place }
why-sentence = { $actor } chose “{ $action }”, expecting it to leave { $target } { $shift }, and so to be nearer to saying: “{ $wish }”
why-first-step = { $actor } chose “{ $action }”, expecting it to leave { $target } { $shift }, as a first step toward saying: “{ $wish }”
why-only = Nothing else would have helped.
why-own-words = In their own words
why-passed-over = Passed over: { $count }
why-tie = It was a near tie, and chance settled it.
why-edit = Change this tactic
why-close = Back to all that happens
why-away = Change anything here, and the scene will be run again up to { $time }.
why-return = Back to the scene
why-deed = “{ $action }” to { $target }, at { $time }
why-before = Before your change: { $deed }.
why-after = Now: { $deed }.
why-after-nothing = Now: no act so far.
feed-strategy = I follow “{ $strategy }” { $when }.
feed-chain = It goes on from “{ $action }”.
feed-reply = I expect “{ $action }” in reply.
feed-next = Then I mean to do “{ $action }”.
setting-near-tie = How much worse than the best an act may be
setting-turn-seconds = Seconds between one person's acts, unprompted
setting-habituation = Share of a response left after a repeat
setting-recovery = How fast habits wear off
setting-belief-fade = How fast unfounded hopes fade
setting-bystander-share = Share of a response that onlookers take
setting-side-taking = How far onlookers take sides
setting-view-angle = Width of sight, in degrees
setting-sight-range = Range of sight, in metres
setting-hearing-range = Range of hearing, in metres
setting-through-walls = Share of that range left beyond a wall
setting-reaction-seconds = Seconds that it takes to react
setting-interrupting = Size of a response that interrupts
setting-patience-seconds = Seconds spent trying to reach someone
setting-stirring = How much movement stirs feelings
setting-soothing = How much kindness soothes
setting-frightening = Dominance that frightens, not angers
setting-feeling-fade = How fast feelings die down
setting-trust-fade = How fast trust returns to its baseline
setting-flight-fear = Fear above which people leave
setting-safe-distance = How far they go, in metres
setting-tell-apart = People tell individuals apart, and do not react to their whole kind
setting-forget-seconds = Seconds until a faint change is forgotten
setting-faint-change = Largest change that counts as faint

## The plan of a scene

plan-needs-scene = Press “Keep as a scene” to give these people places and scenery.
plan-name = Name of the scene
plan-view = The scene’s plan in 3D
plan-from-side = From the side
plan-from-above = From above
plan-see-all = See everything
plan-roofs-on = Put the roofs on
plan-roofs-off = Lift the roofs
shelf-people = People
shelf-building = Build
shelf-outdoors = Outside
shelf-indoors = Inside
plan-add = Add: { $thing }
plan-done = Done
backdrop = Backdrop
backdrop-help = Show an artist's Collada or glTF scenery around the people. It stops nobody and hides nobody, so put walls and obstacles where it should.
backdrop-choose = Choose a file…
backdrop-remove = Remove
backdrop-unread = This file could not be read. Choose it again to see why.
backdrop-size = It is { $width } by { $depth } m, and { $height } m high.
backdrop-pictures = Textures shown plain: { $count }. Each must be a JPEG or PNG in its folder.
backdrop-across = East, m
backdrop-along = North, m
backdrop-lift = Up, m
backdrop-turn = Turn, °
backdrop-scale = Scale
backdrop-centre = Stand it in the middle
backdrop-cut = Cut off its top, to see inside
backdrop-cut-height = Height of the cut, in metres
plan-numbered = { $thing } { $number }
plan-kind = What it is
plan-turn = Turn { $thing }
plan-corner = Handle { $number } of { $thing }
plan-wall = Wall
plan-door = Door
plan-place = Place
plan-place-name = Name of the place
plan-crowd = A crowd
plan-crowd-of = Crowd: { $person }
plan-count = How many
plan-goes-to = When free, walks to
plan-stays = Nowhere
plan-individual-help = Drag them onto a seat to sit them there. Someone who sits or kneels gets up when they must, and comes back afterwards.
plan-crowd-help = They stand anywhere in the outline, differently with each seed. Drag its corners.
plan-building-help = It is { $width } m by { $depth } m. Drag its corners to size it. All that is in it moves and turns with it, and walls divide it into rooms.
plan-door-help = It makes a gap in the wall that you drag it to. Shut, it blocks the view and muffles sound. People knock from the side of its handle for turning.
plan-seat-help = Drag someone onto it to seat them.
plan-prop-help = It hides nothing and muffles nothing. People walk round it, unless it lies flat.
plan-place-help = An individual can be sent here: click them, and choose where they walk to.

## Scenery, as the model file spells it, and the furnished rooms

terrain-sand = Sand
terrain-grass = Grass
terrain-paving = Paving
rest-standing = Stands
rest-sitting = Sits
rest-kneeling = Kneels
building-house = House
building-block = Flat roof
building-tent = Tent
door-shut = Shut, but anyone opens it
door-knock = Visitors knock and wait
door-open = It stands open
door-locked = Locked
room-home = Home
room-cafe = Café
room-office = Office
room-ward = Ward
prop-crate = Crate
prop-tree = Tree
prop-palm = Palm
prop-bush = Bush
prop-rock = Rock
prop-well = Well
prop-water-tank = Water tank
prop-stall = Stall
prop-barrel = Barrel
prop-sacks = Sacks
prop-campfire = Fire
prop-bench = Bench
prop-parasol = Parasol
prop-table = Table
prop-chair = Chair
prop-sofa = Sofa
prop-bed = Bed
prop-rug = Rug
prop-cushion = Cushion
prop-shelves = Shelves
prop-cupboard = Cupboard
prop-stove = Stove
prop-plant = Plant
prop-round-table = Round table
prop-stool = Stool
prop-counter = Counter
prop-desk = Desk
prop-office-chair = Office chair
prop-filing-cabinet = Filing cabinet
prop-board = Board
prop-hospital-bed = Hospital bed
prop-screen = Screen
prop-drip-stand = Drip stand
prop-trolley = Trolley
plan-help = Drag things from the shelf onto the ground · drag to move · click to turn or change
plan-individual = The individual “{ $id }” is a
plan-person = Their Person
plan-wall-help = A wall blocks the way and the view, and muffles sound. Drag its ends.
plan-obstacle-help = People walk round an obstacle, but see and hear over it. Drag its middle or its rim.
plan-remove = Take out of the scene
plan-obstacle = Obstacle

## Many runs

measure-leads = { $judge } ends by seeing { $who } as the most dominant
measure-happens = Whether “{ $action }” happens
measure-count = How often “{ $action }” is done
measure-acts = Number of acts
measure-hostile = Number of hostile acts
measure-departures = How often someone leaves in fear
measure-mood = { $feeling } at the end, on average
measure-view = { $axis } at the end: { $who } → { $other }
question = What to find out
question-leader = Who ends up leading
question-leader-for = Who leads at the end, as { $judge } sees it?
question-view = Where one ends up seeing another
question-eyes = Seen by
runs-alone = This scene
runs-compare = Compare
runs-sweep = Sweep
runs-rival = The scene to compare with
runs-no-rival = There is no other scene. Copy this one, and change someone in its plan.
runs-whose = Whose
runs-toward = Toward
runs-temperament = Everyone (temperament)
runs-value = Value
runs-from = From
runs-to = To
runs-count = { $count } seeds
runs-seconds = { $seconds } seconds each
runs-start = Run { $count } times
runs-empty = One run may be chance. Run the scene many times to see what usually happens, compare it with another scene, or sweep one value to find where the outcome tips.
runs-stale = These are from before your last change. Run again to bring them up to date.
runs-share = { $share }, { $hits } of { $runs } runs
runs-share-key = The thin line on a bar shows where its end would probably lie with endless runs (a 95% interval).
runs-amount = { $mean } on average; nine runs in ten give { $low } to { $high }
runs-histogram-key = The height of each bar is the number of runs that gave the value under it.
runs-sweep-key = The dashed line is the model’s own value, { $value }. A band shows how far its mean may be off by chance (a 95% interval).
runs-absent = not in this scene
runs-differ = The scenes clearly differ.
runs-alike = Any difference could be chance.
runs-tip-rises = tips at about { $value }, rising past { $level }
runs-tip-falls = tips at about { $value }, falling below { $level }
runs-no-tip = does not tip in this stretch
runs-watch-one = Watch one
runs-watch-seed = Watch the run with seed { $seed }
runs-typical = Watch a typical run
runs-lowest = The lowest
runs-highest = The highest
runs-plot = Plot of the runs

## The Export workspace

export-title = Export: { $format }
export-for-artists = Figures and scenery
export-for-engines = Behaviour for a game
export-for-analysts = Relationships as data
export-subject = Show
export-everyone = Every Person, in rows
export-alone = { $person } alone, as a character
export-runtime = Write the runtime beside it
export-included = Included
export-lacking = Left out, or left to you
export-holds = The whole model. Persons: { $persons }. Actions: { $actions }. Scenes: { $scenes }.
export-figures = Figures with a humanoid skeleton: { $count }. Clips for each: { $clips }.
export-things = Buildings, props and other things: { $count }.
export-no-behaviour = Nobody acts until a game runs the model, with Lua or the library.
export-unrigged = Figures with no skeleton, to keep the file small: { $count }.
export-no-backdrop = The backdrop, which is copied beside the file.
export-lua-minds = Every rule of choosing, responding and feeling, with the same results as here.
export-lua-layout = Where each scene's people, walls and props start.
export-lua-bodies = Bodies. Your game walks people about and says whom each sees and hears, so its runs will differ from the preview's.
export-lua-doors = Opening doors, and knocking. Scenes that have doors: { $count }.
export-lua-missions = Missions, which only the library plays: { $count }.
export-lua-haunts = Sitting, kneeling and going to places. Scenes that use those: { $count }.
export-native-minds = The very simulation of the preview, with saving and restoring.
export-native-bodies = Your own bodies, or ours, which walk and sense exactly as in the preview.
export-native-figures = Figures and clips. Name your own in the table, or export ours as glTF.
export-pairs = How each Person sees each other, with inheritance applied. Relationships: { $count }.
export-sheets = Sheets of tactics and of Persons, and affinity and dominance as matrices.
export-no-tactics = Each tactic's response. The workbook has those.
export-no-rules = Conditions, strategies, temperament and scenes. It cannot be opened as a model.
export-has-errors = Mend the model's errors first. One is: { $first }
export-runtime-name = The runtime's own file has this name. Choose another.
export-again = Export again
export-into = Add to an artist's file…
export-current = { $file } is up to date.
export-stale = The model has changed since { $file } was written.
names-title = Your own characters
names-prefabs = Prefabs
names-clips = Clips
names-prefabs-help = What your game calls the character for each Person. An empty one is inherited.
names-clips-help = What your game calls the animation for each action. Exported clips take these names too.
prefab = Prefab
clip = Clip
export-button = Export…
export-revealing = { $count ->
        [one] 1 value rests
       *[other] { $count } values rest
    } on fewer than { $least } informants, and could show what one of them said.
export-withhold = Leave those values out
export-over-own = This is the open model's own file, and the values that were left out would be lost. Choose another name.
format-collada = Collada
format-collada-purpose = For 3D tools and engines that read Collada 1.4. People Kit opens it again with nothing lost.
format-model = Model file
format-model-purpose = Plain XML, for a colleague, and for the library that runs it in Unity, Unreal or Godot from C#, C or Rust.
format-gltf = glTF
format-gltf-purpose = For Blender and most game engines. People Kit opens it again with nothing lost.
format-lua = Lua
format-lua-purpose = For LÖVE and any other game that has Lua 5.1, 5.4 or LuaJIT. There is nothing to compile.
format-workbook = Workbook
format-workbook-purpose = For Excel or LibreOffice.
format-csv = Table
format-csv-purpose = A row for each relationship, for R, Python or any spreadsheet.
format-graphml = Network
format-graphml-purpose = A node for each Person and an arrow for each relationship, for Gephi or igraph.

## A study's files

not-a-study = It holds no study and no interview.
study-exists = This folder already holds a study. Choose another name.
study-not-protected = A passphrase was given, but this study has none, so answers would be stored unprotected. Nothing was stored.
interview-not-protected = This interview is not protected as its study is, so it is neither added to nor sent. Move it out of the folder, and then merge it.
interview-withdrawn = This informant has withdrawn.
journal-unreadable = Nothing in it can be read as a study or an interview. It is left as it is.
journal-damaged = { $lines ->
        [one] This line is damaged, and is
       *[other] { $lines } lines are damaged, of which this is the first. They are
    } left out. The rest is whole.
media-damaged = This sound or picture is damaged.
passphrase-short = A passphrase needs at least { $least } characters. Four or five unrelated words make a good one.
passphrase-needed = It is protected by a passphrase.
passphrase-wrong = The passphrase is wrong.
cannot-protect = It could not be encrypted, so it was not stored.
too-many-locks = At most { $limit } protected studies can be read at once.
pack-unreadable = This is not a whole packed study. It may have been cut off on the way, so ask for it again.
pack-too-large = It would be larger than the limit of { $limit } MB. Send it without recordings, or copy the study's folder.
pack-would-be-unprotected = It is protected and the open study is not, so it cannot be merged into it.
pack-other-study = It is of another study, “{ $name }”. Close this study first to open that one.
sound-damaged = A recording is damaged, and was left out.
sound-no-speaker = There is nothing to play sound on. Everything else works.
sound-no-microphone = There is no microphone, so nothing is being recorded. Everything else works.
sound-unreadable = It is not a WAV, MP3 or FLAC sound that can be read. Convert it to one of those.
sound-too-long = It is longer than the limit of { $minutes } minutes.

## The Interview workspace

study-empty-title = Ask the people who know
study-empty-body = A study says whom you will ask about this model's Persons. Informants answer in pictures, with no reading and no network, and every answer is stored as it is given.
study-new = New study…
study-open = Open a study…
study-close = Close the study
study-is-protected = Protected by a passphrase
study-is-open = Not protected
study-sampling = Who is asked what
study-consent = Consent and details
study-voices = Spoken prompts
study-send = Send…
study-merge = Merge…
study-analyse = Analyse the answers
study-behind = The model has Persons, looks or actions that this study does not have yet.
study-recast = Take them in
study-failed = The study could not do that
study-who = Who is asked
study-add-group = Add a group
study-remove-group = Stop seeking informants from this group
study-no-groups = Add each group from which you will find informants.
study-group = { $held } of { $wanted } interviews held · about { $minutes } minutes each
study-too-few = Too few to compare
study-informants = Informants sought from { $person }: { $informants }
study-length = An interview takes about { $minutes } minutes, for { $questions ->
        [one] 1 question
       *[other] all { $questions } questions
    }.
study-length-cut = In { $minutes } minutes there is time for about { $fitting } of the { $questions } questions, the most useful first. All of them would take { $all } minutes.
study-few-informants = That is too few to compare. It takes { $least } informants to tell whether a group is one people or several.
study-few-questions = Two informants would share fewer than { $least } questions, and could not be compared. Allow more time, or change whom and what you ask about.
study-about-whom = They are asked about { $count ->
        [one] 1 Other
       *[other] { $count } Others
    }
study-ask-about = Ask about { $other }
method-what = What is asked of each
method-positions = How they are now
method-goals = How they ought to be
method-response = Response to “{ $action }”
method-add-response = Ask about another action…
method-how = How it is asked
method-three = 3 steps
method-five = 5 steps
method-smooth = Smooth
method-minutes = At most { $minutes } minutes
method-repeats = { $count ->
        [one] 1 question
       *[other] { $count } questions
    } asked twice
method-practice = Demonstration and practice
method-sorting = First sort those treated alike
method-applies = A change reaches only interviews that have not begun.
consent-script = The consent script
consent-version = Consent script, version { $version }
consent-help = It is read or played before anything is stored, and each interview keeps the words that were agreed to. Put in what your ethics board has approved.
consent-save = Keep as version { $version }
consent-starter =
    We want to learn how people here see one another. I will show you pictures of kinds of people, and you will show me how they seem to you. There are no wrong answers.
    Your name is not written down. Your answers are kept on this computer, and will be put together with other people's.
    You may pass over any question, or stop at any time. If you change your mind later, tell us, and we will erase your answers.
    Do you agree to take part? And may we record your voice? You can say no to that and still take part.
consent-agrees = Agrees to take part
consent-recordings = Allows voice recordings
attribute-sex = Sex
attribute-village = Village
attributes-title = What you note of each informant
attributes-help = These help to explain why informants differ. They stay in the study, and never enter a model. Note no more than you need.
attributes-new = Something else to note
attributes-add = Add it
attributes-remove = Stop noting { $name }
voices-help = Have a native speaker say each of these in their own words. Names are played first, and then the question. Any that you leave out is silent.
voices-language = The informants' language
voices-main-language = The main language
voices-new-language = Another language
voices-add-language = Add the language
voices-questions = Questions
voices-practice = Demonstration and practice
voices-actions = Actions
voices-names = Names
voices-button = { $label }: { $words }
voices-record = Record
voices-recording = { $seconds } s
voices-stop = Stop
voices-import = Import a sound
voices-delete = Delete the sound
interview-new = New interview
interview-resume = Go on with it
interview-reopen = Open it again
interview-finished = Finished · { $count ->
        [one] 1 answer
       *[other] { $count } answers
    }
interview-unfinished = Unfinished · { $count ->
        [one] 1 answer
       *[other] { $count } answers
    }
interview-held = Speaks for { $person } · { $date } · { $minutes } minutes
interview-counts = { $state } · did not know { $unknown } · declined { $declined }
interview-consistency = Questions asked twice differed by { $gap } on average, on a scale that is 2 wide.
interview-placed = { $other }. { $answer }
interview-piles = Treated alike
interview-adopt-tree = Let { $person } treat them alike
interview-remarks = Remarks, { $seconds } s
interview-save-remarks = Save as an unprotected sound file
interview-withdraw = Withdraw this informant…
details-interviewer = Interviewer
details-notes = Notes
details-figure = Drawn as
details-own-group = Their own group
details-consented = Agreed to version { $version } of the consent script.
details-no-consent = The record of consent is lost. Ask again.
details-erase = Erase the recordings
intake-title = A new interview: { $name }
intake-pseudonym-help = This pseudonym stands for the informant. Write it on a slip for them to keep: with it they can withdraw later.
intake-group = Speaks for
intake-choose-group = Choose a group
intake-map = Answers on the map, as an expert
intake-play = Play the script
intake-gesture = To get back to your side, hold the top right corner or press Esc.
intake-begin = Begin the interview

## Making, opening, sending and merging a study

create-title = A new study
create-name = Name of the study
create-protect = Protect it with a passphrase
create-protect-help = Answers, notes and recordings are encrypted. The passphrase cannot be changed later, and without it nobody can open the study, not even you.
create-unprotected = Anyone who takes this computer will be able to read what each informant said.
create-button = Choose its folder…
choose-study-folder = Name a new folder for the study
choose-pack = Choose what a colleague has sent
passphrase = Passphrase
passphrase-again = The same again
passphrase-differs = The two differ.
unlock-title = This study is protected
unlock-button = Unlock
send-title = Send the study as one file
send-design = The questions alone
send-design-help = With their pictures and spoken prompts, for an assistant
send-answers = The interviews too
send-answers-help = Without recordings of informants, so it is small
send-everything = Everything
send-everything-help = With recordings of informants
send-protected = The file has the study's passphrase. Pass that on by another way.
send-unprotected = This study has no passphrase, so anyone who gets the file can read it.
send-button = Write the file…
merged = New interviews: { $new }. Added to: { $extended }. Withdrawn: { $withdrawn }.
withdraw-title = Withdraw this informant?
withdraw-body = Their answers, details, notes and recordings are erased, and this cannot be undone. Your colleagues' copies are erased when they merge what you next send. Files that you sent before are not changed, so delete those.
withdraw-button = Erase everything
withdrawn = The informant has been withdrawn.
traces-title = The model still holds their answers
traces-body = { $count ->
        [one] 1 value
       *[other] { $count } values
    } in the model may have come in part from someone who has withdrawn. Clear them, and then analyse the remaining answers again.
traces-clear = Clear those values
traces-keep = Leave them

## What is said to an informant. A name, and for a response the action, is spoken first

cue-consent = The consent script, read aloud
cue-demonstration = Watch. The one on the mat is you. Someone with power over you is big, and someone under you is small. A friend smiles and comes near, and an enemy scowls.
cue-child = This is a small child. Who has more say, you or the child? Show me.
cue-giver = This one brings you a gift. Friend or enemy? Show me.
cue-grown-up = Now you are a child, and this is a grown-up. Who has more say? Show me.
cue-bully = This one shakes a fist at you. Friend or enemy? Show me.
cue-sorting = If you treat some of these people just alike, put them together.
cue-position = How are they to you? How friendly, and how much power do they have over you?
cue-goal = How do you wish they were?
cue-response = If they did this to you, how would they seem to you then?
cue-willingness = Would you ever do this to them?
cue-line-up = Here is everyone as you showed them. Touch anyone who is not right.
cue-thanks = That is all. Thank you.

## During an interview. What the informant touches is named only for screen readers

sitting-confirm = That is right
sitting-back = Go back
sitting-dont-know = I don't know
sitting-decline = I won't say
sitting-would = I would do it
sitting-would-not = I would never do it
sitting-stage = The two of us. Drag or pinch to change them
sitting-take-back = Take { $other } out of the pile
sitting-correct = Correct { $other }: { $answer }
sitting-researcher = The researcher's side
sitting-question = Question
sitting-informant = Informant
sitting-time = { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    } left · { $done } of { $all } steps done
sitting-on-behalf = While this side is open, answers are noted as entered by you. Arrow keys answer and Enter confirms. ? is “don't know”, Delete is “won't say”, and Backspace goes back.
sitting-record = Record their remarks
sitting-may-not-record = Recording is not allowed
sitting-practise = Demonstrate and practise
sitting-sort = Sort those treated alike
sitting-more-time = Allow { $minutes } more minutes
sitting-wind-up = Go to the closing line-up
sitting-go-on = Go on
sitting-leave = Leave
sitting-hand-back = Hand back to the informant
sitting-not-stored = That was not stored. Mend the cause, and try it again. { $cause }
answer-value = { $words }: { $value }
answer-both = { $affinity }, and { $dominance }
answer-none = No answer
practice-not-done = The practice round has not been done.
practice-understood = In practice, both scales were understood.
practice-missed-faces = In practice, the faces were not understood. Explain that a smile is a friend and a scowl an enemy, and practise again.
practice-missed-sizes = In practice, the sizes were not understood. Explain that larger means more power, and practise again.
practice-missed-both = In practice, neither scale was understood. Explain them and practise again, or enter the answers yourself.

## The report of an analysis

report-open = Report…
report-dialog = Write a report
report-html = A page to read or print
report-html-help = One HTML file, with figures and a statement of method
report-xlsx = A workbook
report-xlsx-help = Values, types, informants and attributes, as XLSX
report-csv = Plain tables
report-csv-help = The same, as four CSV files side by side
report-names = Name informants, and show small counts
report-anonymous = Informants are numbered and not named. Counts of their attributes under { $least } are hidden, with any that would give those away.
report-named = This names informants and shows small counts. It could show what one of them said.
report-title = { $name }: what informants said
report-group = Group
report-informants = Informants
report-verdict = Verdict
report-type = Type
report-stability = Stability
report-spread = SD
report-agreement = Agreement
report-repeats = Gap on repeats
report-tree = Who answers alike ({ $linkage }). The lower two branches join, the more alike their answers. A hollow mark was set aside.
report-map = { $question }: each informant's answer. Equal answers are moved apart.
report-values-key = Means, with 95% confidence intervals in brackets. A row marked * rests on fewer than { $least } informants.
report-method = Method
method-answers = Answers were analysed with People Kit { $version }. Affinity and dominance were each scaled to run from −1 to 1; responses are given as shifts of at most 0.5. An informant's repeated answers to a question were averaged first, and missing answers were left out. Intervals are Student's 95% confidence intervals of the mean. Groups of fewer than six informants, or in which the median pair shared fewer than three questions, were averaged and not compared.
method-care = An informant was set aside for giving one answer throughout, or for answers that were scattered over 1.8 times as widely as the median informant's, correlated under 0.45 in size with the median answers, and were borne out neither by other informants nor by repeated questions.
method-tree = Trees are agglomerative hierarchical clusterings of all informants, with the linkage named under each. They use Euclidean distance over the values that both of a pair gave, scaled up to the full number of values.
method-split = Types were sought by repeated division in two, on at most { $sample } informants drawn at random, after allowing for each informant's range, offset and noise. Candidate divisions came from Ward clustering, outlying informants and divisive questions. One was accepted if a spike-and-slab Bayes factor, corrected for the number of possible divisions, favoured a difference over noise; if informants' leave-one-out scores along that difference were fitted clearly better by two normal distributions than by one; and if the sides were over 0.35 apart where they differed. A division that k-means then redrew for over a tenth of the informants was dropped. The thresholds, and the stated chance of so clear a division in one people, were calibrated on simulated studies and public ratings, and are approximate.
method-types = Types that the evidence gave were refined by k-means on the disputed values. A type is said to differ from the largest where the posterior probability of a difference exceeded 0.8 and the means were at least 0.2 apart. Stability is the mean Jaccard overlap with the best-matching type in { $resamples } bootstrap resamples. Attributes were tested against types by χ² (by permutation, up to 100 informants) at a false discovery rate of 5%, with numbers divided at their median; the interviewer and the way of answering were tested at 5% each.
method-consensus = An informant's agreement is the correlation of their answers with the means of the other informants who count. The eigenvalue ratio is that of the first two principal components of the correlations between the informants who were searched.
method-evidence = a division into { $many } and { $few } had a log Bayes factor of { $difference }, and a log likelihood ratio of { $gap } for two distributions over one.
method-cut = the researcher chose the number of types ({ $count }), by cutting the tree.
method-overruled = the researcher decided whether to count { $count ->
        [one] 1 informant
       *[other] { $count } informants
    }.
method-sharpened = the values written into the model were sharpened. Those in this report were not.

## Missions

unknown-mission = There is no mission “{ $id }”.
no-such-individual = The scene has no individual “{ $id }”.
unknown-faction = The scene has no faction “{ $id }”.
unknown-named-place = The scene has no place “{ $id }”.
unknown-fact = There is no fact “{ $id }”.
unknown-objective = There is no objective “{ $id }”.
unknown-rule = There is no rule “{ $id }”.
unknown-topic = There is no topic “{ $id }”.
unknown-line = There is no line “{ $id }”.
unknown-next = This topic has no line “{ $id }”.
two-parts = “{ $id }” can be only one of the player, the adviser and a companion.
needs-one-of = <{ $element }> needs just one of: { $choices }.
bad-language = “{ $code }” is not the code of a language, such as sw or pt-BR.
bad-sound-path = “{ $path }” must be a .wav file.
no-translation = The mission has no translation “{ $code }”. It has: { $known }.
spoils-mission = That would leave an error in the mission “{ $mission }”, so change this first. { $part }. { $cause }
merge-mission = Mission: { $mission }
mission-size = Lines: { $lines }. Rules: { $rules }. Objectives: { $objectives }.
flaw-no-win = Nothing can win this mission. Add an objective that is not optional.
flaw-objective = Nothing can meet this objective.
flaw-idle-rule = Nothing keeps or breaks this rule.
flaw-incident = This event's condition can never hold.
flaw-topic = This topic has no first line, or can be raised with nobody.
flaw-unreachable = Nothing leads to this line, or its condition can never hold.
flaw-silent = This line has no words.
flaw-endless = No thread from this line ever ends.
flaw-dead-end = This is a dead end when none of the conditions after it holds. Add a line with no condition.
flaw-slot = Nobody in the scene has the id “{ $slot }”, so it is shown as it is written.
walkthrough-loses = The walkthrough “{ $name }” should win, but now loses.
walkthrough-wins = The walkthrough “{ $name }” should lose, but now wins.
walkthrough-strays = Move { $number } of the walkthrough “{ $name }” is not open when it comes.
walkthrough-score = The walkthrough “{ $name }” scored { $old }, and now scores { $score }.
gender-neutral = They
gender-masculine = He
gender-feminine = She
difficulty-gentle = Gentle
difficulty-normal = Normal
difficulty-hard = Hard
dial-pass-mark = Pass mark
dial-word-of-mouth = Word of mouth: the share of a reaction that each telling passes on
dial-trusting = People tell secrets from this much trust
dial-angry = They tell nothing from this much anger
dial-afraid = They lie from this much fear
speaker-them = The other
speaker-player = Player
usage-player = The player
usage-both = The player, and characters among themselves
usage-characters = Only characters among themselves
nearness-close = Close
nearness-usual = A step away
nearness-far = Well back
order-follow = Follow me
order-stay-outside = Stay out of buildings
order-hold = Wait here
mood-wary = Wary
mood-trusting = At ease
mood-afraid = Afraid
mood-angry = Angry
page-briefing = Briefing
page-objectives = Objectives
page-rules = Cultural rules
page-dialogue = Dialogue
page-events = Events
page-results = Results
part-objective = Objective: { $name }
part-rule = Rule: { $name }
part-event = Event: { $name }
part-topic = Topic: { $name }
part-line = Line: { $name }
part-walkthrough = Walkthrough: { $name }
party-them = Whoever is spoken to
party-everyone = Everyone
party-person = Any { $person }
is-known = The player knows “{ $fact }”
is-done = “{ $objective }” is done
is-at = The player is at: { $place }
is-with = The talk is with: { $who }
is-of = { $what } ({ $who })
is-near = Metres to the nearest ({ $who })
is-met = People spoken to ({ $who })
is-kept = Times “{ $rule }” was kept
is-broken = Times “{ $rule }” was broken
is-blunders = Rules broken in all
is-escort = Companions who follow everywhere
is-time = Seconds on the clock
is-not = Not so: { $what }
when-all = If: { $clauses }
when-any = If any of: { $clauses }
when-always = Always
closed-needs = It needs: { $clauses }
closed-value = { $clause } (it is { $value })
effect-learns = The player learns “{ $fact }”
effect-sways = Opinion ({ $who }): affinity { $affinity }, dominance { $dominance }
effect-sends = { $who } goes to: { $place }
effect-win = The mission is won
effect-lose = The mission is lost
conduct-does = { $action }
conduct-says = Saying “{ $line }”
conduct-enters = Going into: { $place }
conduct-stands = Standing: { $nearness }
conduct-break-off = Walking off in the middle of a thread
aim-span = { $axis } from { $low } to { $high }
aim-fails = It fails. { $when }
aim-seconds = Within { $seconds } s
objective-open = Not done
objective-done = Done
objective-failed = Failed
objective-optional = Optional
objective-after = Shown after
objective-aim = What meets it
objective-hint = The adviser's hint
field-text = Words
field-when = Only when
field-effects = Effects
field-victory = On a win
field-defeat = On a loss
rule = Rule
rule-kept = Kept
rule-broken = Broken
rule-heard = Heard of it later
rule-if-kept = If it is kept
rule-if-broken = If it is broken
topic-with = With
topic-start = Start
line-by = Said by
line-action = Action
line-next = Then
line-lie = The lie, if afraid
line-refusal = The refusal, if angry or wary
script-sign-off = Read and approved
script-date = Date
script-signature = Signature
translations-no-header = No row has both the headers “id” and “{ $code }”. Start from a spreadsheet that was saved from this mission.
translations-stale = “{ $id }” has changed or gone since this row was written.
stock-mission = A first visit
stock-question = What has been going on here?
stock-answer = The well has been dry for a month.
stock-rule = Greet before business
stock-explanation = To begin with a demand says that the other is only a means to you.
stock-polite = Good day. I hope that you are well.
stock-rude = You there. I have questions.
stock-greeting = Greeting
stock-welcome = And good day to you.
stock-coldness = Do you, now.
stock-refusal = I have nothing to tell you.
stock-briefing = Win the trust of { $who }, and ask: { $question }
stock-objective = Get an answer from { $who }
step-not-open = That cannot be done now.
step-go = Go to: { $place }
step-walk = Walk on
step-talk = Talk to { $who }: { $nearness }
step-leave = Take your leave
step-break-off = Walk off
step-ask = Ask { $who }
step-wait = Wait
step-give-up = End the mission
step-none = Not doing that
step-first = First ordering: { $step }
advice-none = I have nothing to add.
news-did = { $action }, to { $who }
news-met = With { $who }
news-overheard = Overheard, { $who }: { $words }
news-kept = Kept: { $rule }
news-broken = Broken: { $rule }
news-learnt = Noted: { $fact }
news-objective = New objective: { $objective }
news-ordered = Order: { $order }
news-blocked = There is no way through.
score-rules = Rules kept
score-opinion = Opinion of you
score-moods = Reading moods
review-passed = Passed
review-won = Won, but under the pass mark
review-lost = Lost
review-marks = Score { $score }, with a pass mark of { $mark }. The mission's clock stood at { $time }.
review-score = Score
review-turns = Turning points
review-choices = Choices
review-lies = Lies that you were told
review-story = What happened
choice-yours = You chose
choice-better = The best choice
choice-best = Nothing would have done better.
choice-why = Why
choice-instead = Instead: “{ $other }” { $consequence }
would-win = That would have won the mission.
would-lose = That would have lost the mission.
would-match = That would have scored the same.
would-gain = That would have raised your score by { $points }.
would-cost = That would have lowered your score by { $points }.
reason-learns = It leads to this: { $fact }
reason-opinion = It leaves people thinking better of you.
mood-guessed = You guessed
mood-true = It was
opinion-before = At the start
opinion-after = At the end
learner = Learner
learner-unnamed = No name
attempt-damaged = This is not a saved attempt, or it is damaged: { $cause }.
attempt-misfit = The mission has changed since this was saved, and move { $number } can no longer be made.
not-a-folder = There is no such folder.
class-empty = Nobody has finished an attempt yet.
class-headline = Passed: { $passed } of { $learners }.
class-scores = Scores, in order
class-not-yet = Not yet passed
class-rules = Learners who kept and broke each rule, in their latest attempt
workspace-mission = Mission
mission-none = Turn this society into a lesson
mission-none-help = In a mission a trainee walks among these people, talks to them, and wins or loses by how they behave. Four short steps make one that can be played.
mission-new = New mission
mission-play = Play the mission
mission-unplayable = This mission cannot be played yet
mission-scene = Scene: { $scene }
mission-copy = Copy this mission
mission-copy-name = { $name }, copied
mission-delete = Delete this mission
mission-hides-moods = Hide moods, and score reading them
difficulty = Difficulty
gentle-help = Offences weigh less, and the adviser warns of every one.
normal-help = The adviser warns only of grave offences.
hard-help = Offences weigh more, and the trainee hears of none until the review.
template-help = In any text, {"{"}you{"}"} is the listener's name, {"{"}you.their{"}"} a pronoun, and {"{"}you: sir|madam{"}"} a word that agrees. Put “me” or anyone's id in place of “you”.
field-briefing = What the trainee reads first
field-about = About
field-who = Who
field-fact = Fact
field-place = Place
field-seconds = Seconds
choice-none = None
part-delete = Delete
entry-remove = Take this out
condition-true = Is so
condition-false = Is not
sort-knows = The player knows a fact
sort-done = An objective is done
sort-at = The player is at a place
sort-with = Whom the talk is with
sort-near = Distance to someone
sort-met = People spoken to
sort-kept = Times a rule was kept
sort-broken = Times a rule was broken
effect-add = Add an effect
effect-stir = Change a feeling
effect-sway = Change an opinion
effect-send = Send someone to a place
page-people = People
people-help = Give people names and parts. News runs through a faction wherever its members are. To add or move someone, change the scene's plan.
people-slot = In a text, write { $slot }
people-part = Part
people-gestures = Gestures that the player can make
people-add-gesture = Add a gesture
part-inhabitant = Inhabitant
part-adviser = Adviser
part-companion = Companion
faction-add = New faction
faction-add-individual = Add an individual
faction-add-person = Add everyone of a Person
objectives-help = The mission is won when all that are not optional are done, and lost when one of them fails.
objective-add = New objective
aim-reach = Reach a place
aim-learn = Learn a fact
aim-sway = Win an opinion
aim-achieve = Bring something about
aim-avoid = Avoid something
aim-within = Beat a time
facts = Facts
facts-help = What the player can be told, true or not. Conditions can ask whether they know it.
fact-add = New fact
fact-delete = Delete this fact
rules-help = Each says what keeps or breaks a custom, how people take that, and why. Those who stand by take half, and word of it spreads.
rule-add = New rule
rule-explanation = The explanation that the trainee reads
rule-among = Who holds to it
rule-grave = Grave: the adviser warns of it
rule-cases = What keeps or breaks it
rule-add-case = Add a case
case-line = Saying a line
case-enter = Going into a place
case-stand = How near one stands
events-help = Each happens once, as soon as its condition holds: at a time, near someone, or in some state.
event-add = New event
event-when = It happens when
event-text = What the trainee is told
topic = Topic
topic-add = New topic
topic-name = The topic, as the player is offered it
topic-usage = Who raises it
topic-opens = It opens the conversation
topic-repeats = It can be raised again
dialogue-none = Add a topic, and then its lines.
dialogue-help = A new line follows the selected one. Drag from a dot to join two, and right-click a wire to cut it.
dialogue-try = Try from here
dialogue-tidy = Tidy the graph
line-add-player = Player's line
line-add-them = Their line
line-text = What is said
line-secret = A secret, told only in trust
line-tells = The truth teaches
line-misleads = The lie makes one believe
wire-add = Lead on to another line
wire-cut = Cut
wire-earlier = Try earlier
trial-mood = Their mood
trial-own-mood = As the mission begins
trial-again = Start again
trial-over = The thread has ended.
page-words = Languages and sound
words-help = Translate here, or send a spreadsheet to a translator. A line that has no recording is read by the system's voice.
words-language = Language of the mission
words-original = { $code }, the original
words-code = Code, as fr
words-add = Translate
words-written-in = Mark as the original
words-export = Save a spreadsheet…
words-import = Bring in translations…
words-missing = Not translated
words-translation = Translation
words-taken = Translations brought in: { $count }.
words-stale = Some rows were left out
line-sound-system = It has no recording.
line-sound-recorded = It has a recording.
line-sound-hear = Hear it
line-sound-record = Record it
line-sound-stop = Stop, and keep it
line-sound-file = From a sound file…
voice-missing = This system has no voice to read with. On Linux, install espeak-ng. Recordings are still played.
page-checks = Checks
checks-help = After every change, the mission is searched for lines that nothing leads to, dead ends and objectives that nothing can meet.
checks-clear = Nothing is wrong.
walkthroughs = Walkthroughs
walkthroughs-help = A walkthrough is a play that you keep from its review. It is played again after every change, and you are told if it ends otherwise.
walkthrough-should-win = It should win
walkthrough-should-lose = It should lose
walkthrough-accept = Accept how it ends now
script = Sign-off
script-help = Every rule and line on paper, for someone who knows these people to approve.
script-save = Save the script…
results-help = Each attempt that is played under a name is kept as a file. Gather a class's files in one folder.
results-open = Another folder…
results-choose = Choose any attempt in the folder
results-tally = Kept by { $kept }. Broken by { $broken }.
paper-html = As a page
paper-csv = As a table
paper-xapi = As xAPI statements
wizard-step = { $step } of { $steps }. { $title }
wizard-where = Where does it happen?
wizard-who = Who is in it?
wizard-what = What must the trainee find out?
wizard-how = Which custom wins their trust?
wizard-name = The mission's name
wizard-scene = Scene
wizard-new-scene = A new scene
wizard-player = The trainee plays
wizard-informant = The one who knows is
wizard-newcomer = Someone new: { $person }
wizard-question = The question
wizard-answer = The answer, which is told only in trust
wizard-rule = The custom
wizard-polite = An opening that keeps it
wizard-rude = An opening that breaks it
wizard-next = Next
wizard-back = Back
wizard-make = Make the mission
player-team = Your team
player-you = You
player-name = Your name
player-name-help = With a name, this attempt is kept.
player-pass-mark = To pass, win with a score of { $mark } or more. The clock stops while you choose your words.
player-controls = Click someone to talk, or the ground to walk. Drag to look around. Or walk with W, A, S and D, talk with E, and reply with the digits.
player-begin = Begin
player-resume = Go on where you left off
player-afresh = Begin afresh
player-again = Play again
player-to-editor = Back to the editor
player-save-and-leave = Save and leave
player-voice = Read lines aloud
player-mute = Stop reading aloud
view-behind = Behind
view-eyes = Own eyes
view-words = Words only
player-warns = { $who } stops you.
player-think-again = Think again
player-anyway = Go ahead
player-give-up-help = It will count as lost.
player-talk-key = E to talk ({ $nearness })
player-talk = Talk to { $who }
player-stand = Stand
player-wait = Wait half a minute
player-skip = Go on (Space)
player-skip-walk = Skip the walk
player-gesture = Gesture
player-guess = Your reading: { $mood }
player-guess-prompt = You read:
people-kind = One of
player-no-topics = You have nothing more to ask here for now.
player-order = Orders
player-known = What you have been told
player-map = Map of the scene
player-won = Won
player-to-review = See the review
signs-wary = Polite, and gives nothing away.
signs-wary-too = Watches you, and weighs each word.
signs-trusting = Meets your eye, with loose shoulders.
signs-trusting-too = Leans toward you, and talks freely.
signs-afraid = Hands never still, and eyes on the door.
signs-afraid-too = Agrees too quickly, in a small voice.
signs-angry = Jaw set, and breathing through the nose.
signs-angry-too = Clipped words, and a hard stare.
review-working = Playing it again with each other choice…
review-turns-help = The choices that mattered most. Each was weighed by playing the mission again with another in its place.
review-no-turns = No single choice made much difference. See Score for what was left undone.
review-watch = Watch from { $time }
choice-good = A good choice
choice-poor = There was a better choice
review-tally = Kept: { $kept }. Broken: { $broken }. People who heard of it later: { $heard }.
review-opinion-help = What people think of you, from −100 to +100, and how that changed.
review-guess = { $who }. You read: { $guess }. It was: { $truth }.
review-keep = Keep as a walkthrough
review-save = Save the report
