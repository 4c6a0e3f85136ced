### People Kit in French. This translation is model-written and unreviewed.

## This language

language-name = Français
language-credit = Traduit par un modèle de langue, non relu
language = Langue
language-add = Ajouter une langue…
language-bad-code = Le fichier d’une traduction doit porter le code de sa langue, par exemple sw.ftl.
language-malformed = Ce n’est pas du Fluent valide. Chaque message s’écrit « clé = texte ».
language-unnamed = Une traduction doit contenir le message « language-name ».

## The field's words

anyone = Quiconque
affinity = Affinité
dominance = Dominance
weight = Poids
goal = But
position = Position
tactics = Tactiques
strategies = Stratégies
happiness = Joie
sadness = Tristesse
anger = Colère
fear = Peur
disgust = Dégoût
surprise = Surprise
trust = Confiance
kind-of = Une sorte de
note = Note
photo = Photo
look = Apparence
share = Part

## Pieces that other messages are built from

verbatim = { $words }
sentence = { $words }.
quoted = « { $words } »
part-choice = { $part } : { $choice }
part-colour = { $part } { $number }
view-of = { $person } → { $other }
list-separator = ,{" "}
stepper-more = Plus : { $words }
stepper-less = Moins : { $words }
list-of = { $more ->
        [0] { $names }
       *[other] { $names } et { $more } de plus
    }
count-informants = { $informants ->
        [one] { $informants } informateur
       *[other] { $informants } informateurs
    }
count-questions = { $questions ->
        [one] { $questions } question
       *[other] { $questions } questions
    }

## Ready-made actions, by their ids

action-greet = Saluer
action-welcome = Accueillir
action-shake-hands = Serrer la main
action-offer-help = Offrir son aide
action-give-a-gift = Faire un cadeau
action-thank = Remercier
action-praise = Féliciter
action-joke = Plaisanter
action-comfort = Réconforter
action-chat = Bavarder
action-bow = S’incliner
action-ask-for-help = Demander de l’aide
action-apologise = S’excuser
action-give-way = Céder
action-advise = Conseiller
action-summon = Convoquer
action-give-an-order = Donner un ordre
action-boast = Se vanter
action-complain = Se plaindre
action-refuse = Refuser
action-turn-away = Se détourner
action-dismiss = Congédier
action-threaten = Menacer
action-shove = Bousculer
action-strike = Frapper

## Gestures, by their names in gestures.json

gesture-wave = Signe de main
gesture-offer = Mains tendues
gesture-hand-on-heart = Main au cœur
gesture-open-arms = Bras ouverts
gesture-bow = Révérence
gesture-plead = Supplique
gesture-talk = Parole
gesture-point = Doigt pointé
gesture-shrug = Haussement
gesture-cross-arms = Bras croisés
gesture-turn-away = Dos tourné
gesture-shake-hands = Poignée
gesture-present = Offrande
gesture-clap = Bravo
gesture-laugh = Rire
gesture-pat = Tape amicale
gesture-hang-head = Tête basse
gesture-hands-up = Mains levées
gesture-raise-finger = Main levée
gesture-beckon = Appel
gesture-hands-on-hips = Torse bombé
gesture-wave-away = Renvoi
gesture-shove = Poussée
gesture-strike = Coup
gesture-shake-fist = Poing levé

## Ready-made goals

preset-win-over = Gagner leur cœur
preset-equals = Être amis et égaux
preset-follow = Les suivre
preset-look-after = Veiller sur eux
preset-keep-down = Les tenir soumis
preset-get-free = S’affranchir d’eux
preset-keep-distance = Les tenir à distance
preset-none = Ne rien attendre d’eux

## Looks. Each choice is look-PART-CHOICE, as the model file spells them

age = Âge
build = Carrure
skin = Peau
hair = Cheveux
hair-colour = Teinte
beard = Barbe
headwear = Coiffe
headwear-colour = Couleur de la coiffe
clothes = Habit
clothes-colour = Couleur de l’habit
trousers-colour = Pantalon
look-age-child = enfant
look-age-youth = jeune
look-age-adult = adulte
look-age-elder = âgé
look-build-slight = mince
look-build-medium = moyenne
look-build-broad = forte
look-hair-bald = chauve
look-hair-short = courts
look-hair-parted = avec raie
look-hair-curly = bouclés
look-hair-bob = au carré
look-hair-long = longs
look-hair-bun = en chignon
look-beard-none = aucune
look-beard-moustache = moustache
look-beard-goatee = bouc
look-beard-full = fournie
look-headwear-none = aucune
look-headwear-cap = calotte
look-headwear-fez = fez
look-headwear-turban = turban
look-headwear-headscarf = foulard
look-headwear-helmet = casque
look-headwear-hat = chapeau
look-headwear-peaked-cap = casquette
look-clothes-shirt = chemise
look-clothes-jacket = veste
look-clothes-tunic = tunique
look-clothes-dress = robe
look-clothes-robe = robe longue

## What can be wrong with a model

unstorable-character = Le texte contient le caractère de contrôle { $code }, qu’un modèle ne peut pas enregistrer. Retirez-le.
empty-id = Un identifiant ne peut pas être vide.
duplicate-id = L’identifiant « { $id } » sert deux fois.
polygon-too-small = Un polygone doit avoir au moins trois sommets, et celui-ci en a { $count }.
too-many-individuals = Une scène contient au plus { $limit } individus.
too-many-persons = Un modèle contient au plus { $limit } Personnes.
out-of-range = { $name } vaut { $value }, mais doit aller de { $low } à { $high }.
root-has-parent = « default » est la racine de toutes les Personnes et ne peut hériter d’aucune.
root-stays = Tout le monde hérite de cette Personne : on ne peut pas la supprimer.
empty-scene = La scène « { $scene } » est vide.
unknown-person = Il n’y a pas de Personne « { $id } ».
unknown-action = Il n’y a pas d’action « { $id } ».
unknown-scene = Il n’y a pas de scène « { $id } ».
not-whole = { $name } vaut { $value }, mais doit être un nombre entier.
chain-too-long = Au plus { $limit } actions peuvent suivre la première d’un enchaînement.
strategy-hides-others = Cette stratégie n’a pas de condition : les suivantes ne servent jamais.
action-in-condition = « { $action } » figure dans une condition et ne peut être supprimée. Retirez-la d’abord de la condition, dans { $place }.
unknown-dial = Le modèle n’a pas de valeur « { $path } ». Nommez un réglage, PERSON/TRAIT, PERSON/OTHER/affinity, dominance ou weight, ou PERSON/OTHER/ACTION/affinity ou dominance.
idle-like = Traiter « { $other } » comme « { $like } » mène droit à « default ».
own-ancestor = « { $id } » est son propre ancêtre : son « extends » tourne en rond.
parent-makes-circle = { $person } ne peut pas être une sorte de { $parent }, qui en hérite déjà.
like-makes-circle = On ne peut pas traiter { $other } comme { $like }, déjà traité comme { $other }. Cela tournerait en rond.
bad-media-path = L’image « { $path } » doit être un fichier JPEG ou PNG du dossier du modèle.
remedy-create = Créer « { $id } »
remedy-detach = Détacher de son parent

## Files

fault-at-line = { $file }, ligne { $line } : { $cause }
fault-in-file = { $file } : { $cause }
cannot-read = Lecture impossible. { $cause }
cannot-write = Écriture impossible : rien n’a été modifié. { $cause }
io-not-found = Ce fichier ou ce dossier n’existe pas.
io-denied = Il est protégé, ou vous n’avez pas l’autorisation.
io-folder = C’est un dossier, pas un fichier.
io-full = Le disque est plein.
io-too-large = Il dépasse la limite de { $limit } Mo.
io-other = Le système répond : { $cause }.
too-large-to-write = Il dépasserait la limite de { $limit } Mo et ne pourrait plus être ouvert.
bad-encoding = Le texte n’est pas du { $encoding } valide. Enregistrez le fichier en UTF-8 (dans un tableur, en « CSV UTF-8 »).
file-empty = Le fichier est vide.
unknown-export-format = Le nom du fichier doit finir par : { $known }.
exported = Fichier écrit : { $file }.
output-is-input = Ce fichier fait partie des données lues et serait perdu. Choisissez un autre nom.
photo-unreadable = Ce n’est pas une image JPEG ou PNG lisible : { $cause }

## XML and the model file

xml-entities = Le fichier déclare des entités DTD, ce qui est interdit.
xml-after-end = Il y a encore du contenu après la fin du document.
xml-not-xml = Ce n’est pas un fichier XML, donc pas un modèle.
xml-too-deep = Les éléments sont imbriqués au-delà de la limite de { $limit } niveaux.
xml-cut-off = Le fichier finit avant la fermeture de <{ $name }>, ouvert à la ligne { $line }. Il est peut-être tronqué.
xml-ampersand = Un « & » doit ouvrir une référence connue. Pour le signe lui-même, écrivez « &amp; ».
xml-mismatch = </{ $found }> se trouve là où </{ $expected }> était attendu.
xml-attribute = Un attribut est répété, ou n’est pas écrit nom="valeur".
xml-unclosed-tag = Une balise, des guillemets ou un commentaire ouverts ici ne sont jamais fermés.
xml-malformed = Le XML est mal formé : { $cause }.
no-model-inside = Ce document <{ $root }> ne contient aucun modèle People Kit.
newer-version = Le fichier est au format { $version }, d’un People Kit plus récent. Mettez à jour pour l’ouvrir.
comments-not-kept = Les commentaires XML ne sont pas gardés à l’enregistrement. Une <note> l’est.
element-twice = Il ne peut y avoir qu’un seul <{ $name }> ici.
element-unknown = <{ $element }> ne peut pas contenir <{ $name }>.
attribute-missing = <{ $element }> exige l’attribut « { $name } ».
attribute-unknown = <{ $element }> n’a pas d’attribut « { $name } ».
stray-text = <{ $element }> ne peut pas contenir le texte « { $text } ».
relationship-twice = « { $person } » a une seconde relation avec « { $other } ».
tactic-twice = Cette relation a une seconde tactique pour « { $action } ».
one-bound = Un <if> prend soit at-least, soit at-most. Pour un intervalle, écrivez-en deux.
bad-value = { $name } vaut « { $value } », mais doit être { $expected }.
expected-id = un identifiant
expected-number = un nombre, comme -0.25
expected-numbers = { $count } nombres séparés par une espace
expected-count = un entier positif ou nul
expected-points = des paires de nombres, comme « 0,0 0.5,0 0,0.5 »
expected-colour = une couleur, comme #c8553d
expected-one-of = l’un de : { $choices }
expected-field = affinity, dominance, goal, ou response avec une action

## Tables of answers

scale-backwards = Le bas de l’échelle doit être inférieur à son haut.
scale-form = Donnez l’échelle sous la forme BAS:HAUT, comme 1:5.
folder-no-tables = Le dossier ne contient ni entretien, ni fichier .csv, .tsv, .xlsx ou .graphml.
table-bad-workbook = Ce n’est pas un classeur XLSX lisible. S’il est d’un autre type ou protégé, enregistrez-le en XLSX sans mot de passe, ou en « CSV UTF-8 ».
table-which-sheet = On ne sait pas quelle feuille contient les réponses. Indiquez-en une avec --sheet : { $sheets }.
table-unknown-encoding = Le texte n’est ni en UTF-8, ni en UTF-16, ni en codage occidental, et son codage est inconnu. Enregistrez le fichier en « CSV UTF-8 ».
table-not-graphml = Ce n’est pas du GraphML.
table-person-missing = Aucune colonne ne s’appelle « person ». Indiquez celle du groupe avec --column person=EN-TÊTE, ou nommez le groupe de tous avec --as. Les en-têtes sont : { $headers }.
table-rating-unnamed = Indiquez sur qui portent les notes de « { $header } ».
mapping-malformed = Ce n’est pas une correspondance enregistrée : { $cause }.
table-no-answers = Aucune ligne sous cet en-tête ne contient de réponse.
table-no-such-header = Aucune colonne ne s’appelle « { $header } ». Les en-têtes sont : { $headers }.
table-header-twice = Deux colonnes s’appellent « { $header } ». Renommez-en une.
table-column-missing = Aucune colonne ne s’appelle « { $column } ». Indiquez laquelle prendre. Les en-têtes sont : { $headers }.
table-ragged = La ligne a { $found } cellules, mais l’en-tête en a { $expected }.
table-open-quote = Un guillemet de cette ligne n’est jamais fermé et avale les lignes suivantes.
table-cell-empty = La cellule « { $header } » est vide.
table-not-a-number = « { $value } » sous « { $header } » n’est pas un nombre. Sans réponse, laissez la cellule vide.
table-off-scale = { $value } sous « { $header } » sort de l’échelle de { $low } à { $high }. Corrigez, ou donnez l’échelle employée.
table-bad-measure = La mesure est « { $value } », mais doit être position, goal ou response.
table-response-without-action = Une réaction exige une action.
table-action-not-response = La ligne nomme une action : sa mesure doit être response, et non « { $measure } ».

## Comparing informants

cancelled = Annulé. Rien n’a été modifié.
too-many-informants = « { $person } » dépasse la limite de { $limit } informateurs.
too-few-informants = Il faut pour cela { $least } informateurs. Leurs moyennes sont retenues.
too-few-shared = La plupart des paires ont moins de { $least } questions en commun. Leurs moyennes sont retenues.
verdict-one = { $person } : ils parlent d’une seule voix
verdict-split = { $person } : ils ne parlent pas d’une seule voix
verdict-too-few = { $person } : trop peu pour conclure
verdict-kept = { $person } : gardés ensemble
verdict-cut = { $person } : { $count } types, selon votre coupe
verdict-one-body = Les { $informants } qui comptent diffèrent par degrés, sans écart net : leur moyenne est retenue.
verdict-kept-body = Les réponses montrent plusieurs types. Leur moyenne est retenue, bien qu’elle ne décrive peut-être personne.
verdict-contrast = { $question } : { $many } disent « { $most } », mais { $few } disent « { $some } ».
verdict-no-difference = Une branche de { $count } ne diffère de la plus grande que par hasard.
verdict-chance = Un seul peuple aux opinions étalées paraîtrait aussi divisé dans environ 1 étude sur { $studies }.
verdict-chance-tiny = Un seul peuple aux opinions étalées paraîtrait aussi divisé dans moins de 1 étude sur { $studies }.
verdict-small = Parmi si peu de gens, une minorité peut fort bien échapper.
verdict-found = Nombre de types d’après les seules données : { $count }.
warning-interviewer = Attention : les types suivent l’enquêteur ({ $attribute }). Ils viennent peut-être de lui, et non des gens.
warning-way = Attention : les types suivent la façon de répondre ({ $attribute }). Ils viennent peut-être de la méthode, et non des gens.
aside-random = Écarté : réponses sans aucune logique
aside-unvarying = Écarté : la même réponse à tout
aside-excluded = Exclu par le chercheur
stability-high = stable ({ $value })
stability-fair = ses membres sont incertains ({ $value })
stability-low = peu fiable ({ $value })
consensus-strong = Le rapport des valeurs propres est de { $ratio }. À partir de 3, ils partagent largement les mêmes réponses, même si une minorité peut différer sur quelques-unes.
consensus-weak = Le rapport des valeurs propres est de { $ratio }. Sous 3, ils ne partagent pas nettement les mêmes réponses.
association-notable = va de pair avec les types ({ $chance })
association-none = pas de lien net ({ $chance })
association-typical = { $name } : « { $value } » pour { $count } sur { $all }
need = { $name }, sur { $question } : { $informants } réponses. Il en faut environ { $more } de plus.
lookalike = « { $other } » semble une autre graphie de « { $one } ».
linkage-ward = Critère de Ward
linkage-average = Lien moyen
linkage-complete = Lien complet
type-angry = { $person } en colère
type-aloof = { $person } (distance)
type-friendly = { $person } (amitié)
type-proud = { $person } (fierté)
type-ambitious = { $person } (défi)
type-deferential = { $person } (déférence)
type-touchy = { $person } susceptible
type-forgiving = { $person } (indulgence)
type-unshaken = { $person } imperturbable
type-timid = { $person } timide
type-toward = { $name }, envers { $other }
type-numbered = { $person }, type { $number }
type-lapsed = « { $name } » n’est plus un type dans les réponses. Il est retiré, ou gardé sans part si on l’a retravaillé.

## Everywhere in the app

product = People Kit
window-title = { $name } – People Kit
ok = OK
cancel = Annuler
reset = Rétablir
reset-field = Rétablir : { $field }
search = Rechercher
name = Nom
nothing-found = Aucun résultat
edit-refused = C’est impossible

## Commands

menu = Menu
model-name = Nom du modèle
command-new = Nouveau modèle
command-open = Ouvrir…
command-save = Enregistrer
command-save-as = Enregistrer sous…
command-import = Importer des réponses…
command-bring-in = Reprendre d’un autre modèle…
command-merge = Fusionner une autre copie…
command-guide = Afficher le guide
command-theme = Clair ou sombre
command-close = Écran d’accueil
command-quit = Quitter
command-undo = Défaire
command-redo = Refaire
command-hint = { $label } ({ $keys })
workspace-model = Modèle
workspace-interview = Entretien
workspace-analyse = Analyse
workspace-preview = Aperçu
workspace-export = Export

## The start screen and the bars

start-pitch = Construisez la simulation d’une société à partir du regard que ses membres portent les uns sur les autres.
start-samples = Partir d’un exemple
start-samples-note = Les exemples sont imaginaires. Leurs valeurs, écrites par un modèle, sont illustratives et ne viennent pas du terrain.
start-recent = Récents
start-no-recent = Les modèles que vous ouvrez ou enregistrez figureront ici.
untitled = Sans titre
state-never-saved = Non enregistré
state-changed = Modifié
state-saved = Enregistré
status-problems = { $count ->
        [0] Aucun problème
        [one] 1 problème
       *[other] { $count } problèmes
    }
status-people = { $count ->
        [one] { $count } Personne
       *[other] { $count } Personnes
    }

## The guide

guide-step = { $step } sur { $steps }
guide-people = Sous Personnes, ajoutez les sortes de gens de votre société. Cliquez sur l’une pour voir par ses yeux.
guide-map = Faites glisser chaque visage : à droite l’amour, à gauche la haine, en haut ceux qui ont le pouvoir.
guide-goal = Sous But, dites où ils voudraient voir cette personne. La zone apparaît en ambre sur la carte.
guide-tactics = Sous Tactiques, dites ce qu’ils pourraient faire. Tirez une flèche pour dire l’effet d’une action.
guide-preview = Regardez-les ensuite dans l’Aperçu. Tout peut se défaire : essayez sans crainte.
guide-next = Suivant
guide-skip = Passer le guide
guide-done = Terminé

## Opening and saving

job-reading = Lecture du fichier
job-writing = Écriture du fichier
job-comparing = Comparaison des informateurs
job-failed = Une erreur de People Kit a tout arrêté. Votre modèle est intact.
choose-model = Ouvrir un modèle
choose-answers = Choisir un tableau de réponses
choose-photo = Choisir une photo
choose-save = Enregistrer le modèle
choose-export = Exporter le modèle
cannot-open-title = Impossible d’ouvrir le fichier
cannot-save-title = Le fichier n’a pas été écrit
unsaved-title = Enregistrer les modifications de { $name } ?
unsaved-body = Sinon, elles seront perdues.
unsaved-save = Les enregistrer
unsaved-discard = Les abandonner
changed-title = Le fichier a changé
changed-body = Un autre programme a écrit dans { $file } depuis son ouverture. Le remplacer ferait perdre ces changements.
changed-copy = Enregistrer sous un autre nom…
replace-title = Remplacer le fichier ?
replace-body = { $file } existe déjà.
autosave-failed = Le travail non enregistré n’est pas sauvegardé. { $cause }
autosave-off = Pas de copie de secours, pour protéger l’étude. Pensez à enregistrer.
recovery-title = Récupérer votre travail non enregistré ?
recovery-body = People Kit s’est arrêté alors que { $name } avait des modifications non enregistrées. Personnes : { $count }.
recovery-damaged = Un travail non enregistré est irrécupérable
recovery-recover = Récupérer
recovery-discard = L’abandonner
recovery-later = Plus tard
chooser-open = Ouvrir
chooser-save = Enregistrer ici
chooser-replace = Remplacer
chooser-exists = existe déjà. Le remplacer ?
chooser-places = Emplacements
chooser-devices = Disques
chooser-removable = Disques amovibles
chooser-home = Dossier personnel
chooser-desktop = Bureau
chooser-documents = Documents
chooser-downloads = Téléchargements
chooser-audio = Musique
chooser-pictures = Images
chooser-videos = Vidéos
chooser-file = Fichier :
chooser-all-files = Tous les fichiers
chooser-needs-name = Il faut un nom
chooser-name-taken = Ce nom est pris

## Taking things from another model

bring-title = Reprendre d’un autre modèle
bring-help = Cochez ce que vous voulez. Une Personne vient avec ses vues, et celles des autres sur elle. Ce que ce modèle a déjà n’est pas listé.
bring-button = Reprendre
bring-none = Tout décocher
bring-all = Tout cocher
merge-title = Fusionner une autre copie
merge-help = Valeurs en conflit, listées en premier : { $conflicts }. Ce qu’ils sont seuls à avoir est repris, sauf avis contraire. Rien n’est supprimé chez vous.
merge-button = Fusionner
merge-nothing = L’autre modèle n’a rien qui manque à celui-ci.
merge-all-mine = Toujours garder la mienne
merge-all-theirs = Toujours prendre la leur
merge-mine = La mienne
merge-theirs = La leur
merge-choice = { $subject }. { $whose } : { $value }
merge-needed = vient aussi, car un élément coché en a besoin
merge-model = Le modèle
merge-person = Personne : { $person }
merge-action = Action : { $action }
merge-scene = Scène : { $scene }
merge-action-value = { $name }, { $gesture }, { $sensed }, { $range }, { $seconds } s
merge-scene-value = { $name }, à { $count }
merge-goal-value = { $count ->
        [one] Vers
       *[other] { $count } zones, dès
    } { $affinity } ; { $dominance }
merge-my-look = Mon apparence
merge-their-look = Leur apparence
merge-reset = Repart de zéro
merge-without = sans « { $action } »
merge-yes = Oui

## What numbers mean. They are spoken by the Person whose view it is

view-sentence = { $feeling }, et { $power }.
feeling-hate = Je les déteste
feeling-dislike = Je ne les aime pas
feeling-cool = Ils me laissent de glace
feeling-none = Ils me sont indifférents
feeling-warm = Je les aime assez
feeling-like = Je les aime bien
feeling-love = Je les adore
power-mine = j’ai bien plus de pouvoir qu’eux
power-somewhat-mine = j’ai un peu de pouvoir sur eux
power-equal = nous sommes égaux
power-somewhat-theirs = ils ont un peu de pouvoir sur moi
power-theirs = ils ont bien plus de pouvoir que moi
shift-much-colder = bien plus froids
shift-colder = plus froids
shift-same-warmth = ni plus proches ni plus froids
shift-warmer = plus proches
shift-much-warmer = bien plus proches
shift-much-less-control = bien moins puissants
shift-less-control = moins puissants
shift-same-control = ni plus ni moins puissants
shift-more-control = plus puissants
shift-much-more-control = bien plus puissants
shift-both = { $warmth }, { $control }
shift-none = inchangés
goal-wish = J’aimerais pouvoir dire : « { $wish } »
wish-power = Désormais, { $power }.
goal-anywhere = Presque tout me convient.
goal-none = Je n’attends rien d’eux.
outlook-no-goal = Sans but, je ne fais rien à leur sujet.
outlook-there = Ils sont où je les veux : je ne fais rien.
outlook-reaches = Je choisirais « { $action } », et compte atteindre mon but en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }.
outlook-warning = Aucune tactique n’atteint le but
outlook-falls-short = Je choisirais « { $action } », sans aller jusqu’au bout. Ajoutez une tactique, ou tirez une flèche vers le but.
outlook-stuck = Rien de ce que je peux faire ne les en rapproche. Ajoutez une tactique, ou tirez une flèche vers le but.
outlook-waits = D’abord je ne peux rien faire : les tactiques utiles attendent leurs conditions.
outlook-then-waits = Je choisirais « { $action } ». La suite demande des tactiques qui attendent leurs conditions.
outlook-opening = Mais au début d’une scène, je suis plutôt « { $strategy } ».
source-unset = Non défini
source-here = Défini ici
source-inherited = De { $person } → { $other }
source-person = De { $person }

## The map

chart = Carte de l’affinité et de la dominance
axis-hate = Haine
axis-love = Amour
axis-they-control = Ils me dominent
axis-i-control = Je les domine
quadrant-leader = Guide
quadrant-ward = Protégé
quadrant-captive = Captif
quadrant-enemy = Ennemi
face-label = Vue sur { $other }
map-unplaced = À placer
map-unplaced-help = Ils sont vus comme n’importe qui. Faites-en glisser un sur la carte pour en dire plus.
map-pile = { $other } et { $more } de plus
map-key-solid = Cercle plein : défini ici
map-key-dashed = Cercle en tirets : hérité
details-other = Qui ils voient
map-goal = Où je les veux
map-mirror = Selon { $other }
map-zoom-in = Agrandir
map-zoom-out = Réduire
map-save = Enregistrer la carte en image
map-save-png = Enregistrer en PNG
map-save-svg = Enregistrer en SVG
arrow-chosen = { $action } (choisi)
arrow-done-by-me = Quand je le fais
arrow-done-to-me = Quand ils le font

## People

people = Personnes
people-add = Ajouter
people-empty = Ajoutez les sortes de gens qui existent, comme « Éleveur » ou « Infirmière ». Toutes héritent de Quiconque.
people-menu = Modifier { $person }
people-edit = Nom et apparence…
people-specialise = En ajouter une sorte…
people-duplicate = Dupliquer…
people-move = Changer de parent…
people-delete = Supprimer…
person-add-title = Une nouvelle Personne
person-add-effect = Elle part du but et des tactiques de { $parent }.
person-specialise-title = Une nouvelle sorte de { $parent }
person-specialise-effect = Elle voit et est vue comme { $parent }, sauf mention contraire. Les changements apportés à { $parent } la touchent aussi.
person-duplicate-title = Dupliquer une Personne
person-duplicate-effect = La copie voit et est vue comme { $person } aujourd’hui. Ensuite, changer l’une ne change pas l’autre.
person-edit-title = Nom et apparence
person-edit-effect = Un nouveau nom s’affiche partout sans rien casser. Les sortes de cette Personne héritent de l’apparence.
person-name-taken = Une autre Personne porte ce nom. C’est permis, mais on les distinguera mal.
person-copy-name = Copie de { $person }
person-create = Ajouter cette Personne
person-inherit-look = Hériter de toute l’apparence
person-photo = Mettre une photo…
person-no-photo = Retirer la photo
person-share = { $percent } % d’une foule
move-title = Déplacer { $person }
move-button = Déplacer
move-descendants = Se déplacent avec elle : { $names }.
delete-title = Supprimer { $person } ?
delete-button = Supprimer
delete-descendants = Restent, et hériteront de { $heir } : { $names }.
delete-entries = Relations supprimées, les siennes ou avec elle : { $count }.
delete-individuals = Individus des scènes qui deviennent { $heir } : { $count }.
reshape-views = Vues qui changent par héritage ({ $count }) : { $views }.
reshape-no-views = Aucune autre vue ne change.
reshape-partial = Le modèle est trop grand pour compter toutes les vues qui changent.

## A relationship

model-title = Comment { $person } voit les autres
view-map = Carte
view-cartoon = Dessin
view-everyone = Tous
view-tree = Filiation
details-like = Traités comme
details-like-help = Ce qui n’est pas défini pour eux vient de la vue sur cette Personne.
details-differently = { $other } le voit autrement
details-their-view = { $other } dirait
details-mirror = Superposer leur vue à la carte
details-reset = Ignorer ce qu’en pense { $ancestor }
details-try = Essayer ces deux dans l’Aperçu
goal-presets = Choisir un but tout fait
goal-draw-box = Rectangle
goal-draw-shape = Forme libre
goal-box-help = Faites glisser sur la carte, d’un coin à l’autre.
goal-shape-help = Cliquez sur chaque sommet, puis de nouveau sur le premier.
goal-adds = Cela ajoute une zone au but.
goal-replaces = Cela remplace le but hérité.
goal-several = C’est la première zone. Toutes me conviennent, et je vise la plus proche.
goal-finish = Terminer
goal-box = Zone { $number } : un rectangle
goal-shape = Zone { $number } : { $corners } sommets
goal-remove-area = Retirer la zone { $number }
goal-corner = Sommet { $corner } de la zone { $number }
tactic-add = Ajouter une tactique…
tactic-chosen = Choisie
tactic-hope = Les rend { $shift }
tactic-only-reacts = J’y réagis sans jamais le faire
tactic-reaction = Réaction seule : { $shift }
tactic-done-to-me = Quand ils me font cela, je les trouve { $shift }.
tactic-done-by-me = Quand je le leur fais, je compte donc les rendre { $shift }.
tactic-react-only = J’y réagis sans jamais le faire
tactic-remove = Retirer
tactic-edit-action = Modifier l’action…
tactic-removed = retirée
tactic-restore = Remettre
tactic-restore-named = Remettre { $action }
library-title = Choisir une action
library-make = Créer une action…
library-nothing = Aucune action libre ne porte ce nom. Vous pouvez la créer.
action-make-title = Une nouvelle action
action-edit-title = Modifier l’action, pour tous
action-sensed = On la remarque si elle est
action-range = Elle se fait à distance
action-seconds = Durée, en secondes
action-when = On ne peut la faire que si

## Conditions. A clause goes on from "when"

always = toujours
only-when = si { $clauses }
clause-and = {" "}et{" "}
clause-or = {" "}ou{" "}
at-least = Au moins
at-most = Au plus
clause-at-least = au moins { $value }
clause-at-most = au plus { $value }
gauge-happiness = ma joie
gauge-sadness = ma tristesse
gauge-anger = ma colère
gauge-fear = ma peur
gauge-disgust = mon dégoût
gauge-surprise = ma surprise
gauge-trust = ma confiance en eux
gauge-affinity = mon affinité pour eux
gauge-dominance = leur dominance sur moi
clause-gauge = { $gauge } vaut { $amount }
clause-present = je perçois { $amount } autres de « { $person } »
clause-strongest = l’autre « { $person } » le plus fort a une dominance de { $amount }
clause-lead = leur avance sur tout autre « { $person } » vaut { $amount }
clause-done-to-me = ils m’ont fait « { $action } » il y a { $seconds } s au plus
clause-not-done-to-me = ils ne m’ont pas fait « { $action } » depuis { $seconds } s
clause-done-by-me = je leur ai fait « { $action } » il y a { $seconds } s au plus
clause-not-done-by-me = je ne leur ai pas fait « { $action } » depuis { $seconds } s
clause-witnessed = je les ai vus faire « { $action } » il y a { $seconds } s au plus
clause-not-witnessed = je ne les ai pas vus faire « { $action } » depuis { $seconds } s
clause-distance = ils sont à { $amount } m
clause-time = la scène dure depuis { $amount } s
fact-present = le nombre d’autres présents
fact-strongest = la dominance du plus fort des autres
fact-lead = leur avance sur les autres
fact-done-to-me = les secondes depuis qu’ils me l’ont fait
fact-done-by-me = les secondes depuis que je le leur ai fait
fact-witnessed = les secondes depuis que je les ai vus le faire
fact-distance = les mètres entre nous
fact-time = les secondes depuis le début
condition-all = Toutes
condition-any = L’une d’elles
condition-add = Ajouter une condition
condition-remove = Retirer cette condition
condition-fact = Ce qui est testé
condition-person = Parmi qui
condition-action = Quelle action
condition-value = Le nombre de comparaison

## Strategies, weights, chains and scales

strategies-none = Aucune, hors le but habituel
strategy-number = Stratégie { $number }
strategy-usual = Le but habituel
strategy-otherwise = si aucune ne s’applique
strategy-add = Ajouter une stratégie
strategy-help = Une stratégie est un autre but, qui prend le relais tant que sa condition est remplie. La première de la liste qui s’applique est suivie.
strategy-name = Nom de la stratégie
strategy-remove = Retirer cette stratégie
strategy-sooner = Essayer cette stratégie plus tôt
strategy-when = Je la suis si
strategy-always = Toujours : le but habituel ne sert donc jamais.
strategy-tactics = Pendant ce temps, j’accepte de
weight-none = Cela ne compte pas du tout pour moi.
weight-less = Cela compte moins que d’habitude.
weight-usual = Cela compte autant que le reste.
weight-more = Cela compte plus que d’habitude.
tactic-when = Je ne le fais que si
tactic-any-time = À tout moment, tant qu’il n’y a pas de condition.
chain = J’enchaîne avec
chain-then = puis { $actions }
chain-step = { $number }. { $action }
chain-add = Ajouter une suite
chain-remove = Retirer l’étape { $number }
chain-broken = Je ne le leur fais jamais : l’enchaînement s’arrête ici.
scale = Ma réaction varie avec
scale-none = rien
scaled-by = de { $low } à { $high } fois plus fort quand { $gauge } monte
scale-end = Avec { $gauge } à { $reading } : { $factor } fois plus fort
scale-end-reversed = Avec { $gauge } à { $reading } : inversé, et { $factor } fois plus fort

## Temperament

temperament-open = Tempérament…
temperament-title = Le tempérament de { $person }
temperament-feelings = Mes émotions au repos, de 0 à 10
temperament-manner = Ma façon de faire
trait-trust-cap = Confiance maximale
trait-excitability = Émotivité
trait-looks-ahead = Coups d’avance
trait-speaking-distance = Distance de parole
trait-walking-speed = Vitesse de marche
trait-variation = Variation
manner-trust-cap = Ma confiance ne dépasse jamais { $value } sur 10.
manner-excitability = { $value ->
        [1] Je m’émeus autant que la plupart des gens.
       *[other] Mes émotions ont { $value } fois la force ordinaire.
    }
manner-looks-ahead = { $value ->
        [1] Je prends ce qui aide le plus tout de suite.
       *[other] Je prévois { $value } coups, et leur meilleure réponse à chacun.
    }
manner-speaking-distance = J’aime me tenir à { $value } m de mes interlocuteurs.
manner-walking-speed = Je fais { $value } m par seconde.
manner-variation = Les vues initiales des individus varient jusqu’à { $value }, leurs émotions de même.
action-gesture = Son geste
action-delete = La supprimer, avec toutes ses tactiques
sensed-both = vue ou entendue
sensed-seen = vue
sensed-heard = entendue
range-touch = du contact
range-speaking = de la parole
range-afar = de loin
cartoon-position = Comment je les vois
cartoon-goal = Comment je les voudrais
cartoon-response = Comment je les vois après
cartoon-play = Rejouer
cartoon-other = { $other }, à rapprocher, éloigner, grandir ou réduire
everyone-title = Comment chacun voit chacun
everyone-matrix = Matrice de toutes les vues
everyone-corner = Chaque ligne est le regard d’une Personne
everyone-inherited = Hérité
everyone-missing = Manquant
everyone-misread = Malentendu
everyone-worst = Les plus grands malentendus
everyone-no-misreading = Aucun malentendu notable.
everyone-pair = { $one } et { $other }
tree-title = Qui est une sorte de qui
tree-real = En réalité
tree-private = Selon { $person }
tree-real-help = Tirez un fil du point à gauche d’une Personne jusqu’à son nouveau parent.
tree-private-help = Tirez un fil pour traiter une Personne comme une autre. Un point ambre signale un écart avec l’arbre réel.
tree-node = { $person }, dans l’arbre

## The Analyse workspace

analyse-who = Qui a été interrogé
analyse-empty-title = Importez ce qu’ont dit les informateurs
analyse-empty-body = Importez des réponses depuis un tableur, Kobo, ODK, Qualtrics ou Network Canvas, ou apportez-les de l’espace Entretien. Vous verrez si chaque groupe est un ou plusieurs, et pourquoi.
analyse-choose = Choisir un tableau…
analyse-try-sample = Essayer des réponses fictives
analyse-row-too-few = { $informants } · trop peu
analyse-row-one = { $informants } · un seul peuple
analyse-row-kept = { $informants } · gardés ensemble
analyse-row-split = { $informants } · { $count } types
analyse-counts = { count-informants } · { count-questions } · { $unanswered } % sans réponse · écartés : { $aside }
verdict-add = Ajouter « { $name } »
verdict-add-several = Ajouter les nouveaux types ({ $count })
verdict-update = Mettre à jour le modèle
verdict-keep = Garder ensemble
verdict-restore = Suivre les données
kept-count = Valeurs saisies à la main et conservées : { $count }.
kept-review = Les revoir…
kept-title = Remplacer des valeurs saisies à la main ?
kept-change = Actuellement « { $mine } ». Les réponses : « { $theirs } »
kept-replace = Remplacer celles cochées
lookalike-same = C’est le même
lookalike-differ = Ils diffèrent
linkage = Comment les branches sont réunies
analyse-cut = La coupe. Déplacez-la pour choisir le nombre de types
analyse-cut-count = Types : { $count }
analyse-dots = La réponse de chaque informateur
analyse-key = { $name } ({ $informants }) : { $affinity } ; { $dominance }
analyse-key-help = Le nombre de réponses, puis l’affinité et la dominance moyennes avec leur marge à 95 %. Appuyez pour les sélectionner.
analyse-differ = Où ils diffèrent
analyse-spread = Où ils varient le plus
analyse-no-differences = Sur aucune question ils ne diffèrent plus que par hasard.
analyse-figures = Preuves
analyse-types = Les types
analyse-type = { $name } : { count-informants }, { $share } %, { $stability }
analyse-attributes = Ce qui va de pair avec les types
analyse-consensus = Consensus
analyse-needs = Où il manque le plus d’informateurs
informants-detail = { $standing } · accord { $agreement }
informants-exclude = Exclure
informants-include = Compter
informants-exclude-picked = Exclure les { $count } sélectionnés
informants-include-picked = Compter les { $count } sélectionnés
sharpen = Accentuer les vues du modèle
sharpen-none = Non, telles quelles
sharpen-times = { $factor } fois plus fortes
sharpen-outspoken = D’après les plus tranchés
analyse-see-map = Voir sur la carte
analyse-alike = Qui répond de même
analyse-alike-help = Plus deux branches se joignent bas, plus leurs réponses se ressemblent. Cliquez sur une branche pour la voir sur la carte.
analyse-tree = Arbre de { count-informants }
analyse-means = Leurs réponses moyennes
analyse-question = Réponses sur
analyse-average = Moyenne
question-position = { $other }
question-goal = Le but pour { $other }
question-response = { $action }, de la part de { $other }
import-title = Importer { $file }
import-help = Indiquez le contenu de chaque colonne. Les autres sont gardées comme données sur les informateurs.
import-sheet = Feuille
import-long = Une ligne par réponse
import-wide = Une ligne par informateur
import-by-row = Les numéroter par ligne
import-one-group = Tous parlent pour un même groupe
import-group = Le nom de leur groupe
import-reversed = La note la plus basse signifie
import-words = Ce que valent les mots et les codes
import-word-unknown = Choisir une valeur
import-ratings = Colonnes de notes : { $count }
import-no-ratings = Il manque : une colonne de notes
import-holds = Contient
import-not-rating = Pas une note
import-preview = Les premières réponses, telles qu’elles seront lues
import-companions = Autres entretiens de cet export lus avec lui : { $count }.
import-answer = { $person } → { $question } ({ $informant })
import-add = Ajouter aux réponses présentes
mapping-load = Charger une correspondance…
mapping-save = Enregistrer celle-ci…
import-column = { $header }  ({ $examples })
import-choose = Choisir une colonne
import-none = Absent de ce tableau
import-scale = L’échelle des notes
import-lowest = Minimum
import-highest = Maximum
import-missing = Il manque : { $column }
import-button = Importer
imported = Valeurs définies : { $values }. Nouvelles Personnes : { $persons }. Valeurs manuelles gardées : { $kept }.
column-informant = Qui a répondu
column-person = Au nom de quel groupe
column-other = À propos de qui
column-affinity = Affinité (de haine à amour)
column-dominance = Dominance (leur pouvoir)
column-measure = Position, but ou réaction
column-action = L’action notée

## The Preview workspace

preview-scenes = Scènes
preview-own-cast = Votre distribution
preview-cast = Dans le cercle
preview-add = Ajouter
preview-remove = Retirer { $person }
preview-nobody = Ajoutez quelqu’un au cercle pour commencer.
preview-keep-scene = Garder comme scène
preview-delete-scene = Supprimer cette scène
preview-copy-scene = Copier cette scène
preview-watch = Regarder
preview-plan = Plan
preview-runs = En série
preview-feelings = Émotions
feelings-whose = Les émotions de
preview-view = La scène en 3D
preview-hint = Glisser pour tourner · molette pour zoomer · double-clic pour tout voir
preview-play = Lecture
preview-pause = Pause
preview-restart = Recommencer
preview-reseed = Recommencer avec une autre graine
preview-speed = { $times }×
preview-time = { $time } · graine { $seed }
preview-events = Les actes
preview-rules = Règles
preview-no-events = Appuyez sur Lecture. Chaque acte figurera ici avec sa raison.
preview-idle = Personne n’agit : chacun a déjà les autres où il les veut, ou n’a aucune tactique utile.
feed-hope = { $actor }, de { $target } : « Je compte les rendre { $shift }. »
feed-response = { $target }, de { $actor } : « Je les trouve { $shift }. »
feed-no-response = Aucun effet sur { $target }.
feed-feeling = { $feeling } { $change }
feed-interrupted = Interrompu par « { $action } », de { $other }.
feed-out-of-reach = { $target } est hors de portée.
feed-leaves = S’éloigne
feed-afraid = { $who } a trop peur pour rester près de { $other }.
feed-why = Pourquoi ?
feed-less = Masquer les raisons
feed-strategy = Je suis « { $strategy } » { $when }.
feed-chain = C’est la suite de « { $action } ».
feed-reply = J’attends « { $action } » en réponse.
feed-next = Puis je compte faire « { $action } ».
feed-options = Options utiles : { $count }
setting-near-tie = Écart toléré avec le meilleur acte
setting-turn-seconds = Secondes entre deux actes spontanés
setting-habituation = Part de réaction après une répétition
setting-recovery = Vitesse d’oubli des habitudes
setting-belief-fade = Vitesse d’oubli des faux espoirs
setting-bystander-share = Part de réaction des témoins
setting-side-taking = Parti pris des témoins
setting-view-angle = Champ de vision, en degrés
setting-sight-range = Portée de la vue, en mètres
setting-hearing-range = Portée de l’ouïe, en mètres
setting-through-walls = Part de cette portée derrière un mur
setting-reaction-seconds = Temps de réaction, en secondes
setting-interrupting = Force d’une réaction qui interrompt
setting-patience-seconds = Secondes passées à rejoindre quelqu’un
setting-stirring = Effet d’un déplacement sur les émotions
setting-soothing = Effet apaisant de la gentillesse
setting-frightening = Dominance qui effraie au lieu d’irriter
setting-feeling-fade = Vitesse d’apaisement des émotions
setting-trust-fade = Vitesse de retour de la confiance
setting-flight-fear = Peur au-delà de laquelle on s’en va
setting-safe-distance = Distance de repli, en mètres
setting-tell-apart = On distingue les individus, au lieu de réagir à toute leur sorte
setting-forget-seconds = Secondes avant d’oublier un léger changement
setting-faint-change = Plus grand changement dit léger

## The plan of a scene

plan-needs-scene = Appuyez sur « Garder comme scène » pour leur donner des places, des murs et des obstacles.
plan-name = Nom de la scène
plan-help = Glissez un visage à sa place de départ. Cliquez dessus pour le tourner par son anneau, ou pour changer de Personne.
plan-add-wall = Ajouter un mur
plan-add-obstacle = Ajouter un obstacle
plan-individual = L’individu « { $id } » est
plan-person = Sa Personne
plan-senses = La vue couvre le cône teinté, et l’ouïe le cercle.
plan-wall-help = Un mur barre le passage et la vue, et étouffe le son. Glissez ses extrémités.
plan-obstacle-help = On contourne un obstacle, mais on voit et entend par-dessus. Glissez son centre ou son bord.
plan-remove = Retirer de la scène
plan-scale = Un carreau fait { $metres } m
plan-wall-end = Extrémité { $end } du mur { $number }
plan-obstacle = Obstacle { $number }
plan-obstacle-size = Taille de l’obstacle { $number }
plan-facing = Orientation de { $person }

## Many runs

measure-leads = { $judge } finit par voir { $who } en tête
measure-happens = Si « { $action } » se produit
measure-count = Nombre de « { $action } »
measure-acts = Nombre d’actes
measure-hostile = Nombre d’actes hostiles
measure-departures = Nombre de départs par peur
measure-mood = { $feeling } à la fin, en moyenne
measure-view = { $axis } à la fin : { $who } → { $other }
question = Ce que l’on cherche
question-leader = Qui finit en tête
question-leader-for = Qui finit en tête, aux yeux de { $judge } ?
question-view = Où l’un finit par voir l’autre
question-eyes = Vu par
runs-alone = Seule
runs-compare = Comparer
runs-sweep = Balayer
runs-rival = La scène de comparaison
runs-no-rival = Il n’y a pas d’autre scène. Copiez celle-ci, et changez quelqu’un dans son plan.
runs-whose = De qui
runs-toward = Envers
runs-temperament = Tous (tempérament)
runs-value = Valeur
runs-from = De
runs-to = À
runs-count = { $count } graines
runs-seconds = { $seconds } secondes chacune
runs-start = Lancer { $count } fois
runs-empty = Une seule exécution peut tenir du hasard. Lancez la scène de nombreuses fois pour voir ce qui arrive d’habitude, comparez-la à une autre, ou balayez une valeur pour trouver où l’issue bascule.
runs-stale = Ces résultats datent d’avant votre dernier changement. Relancez pour les mettre à jour.
runs-share = { $share }, { $hits } fois sur { $runs }
runs-share-key = Le trait fin d’une barre montre où elle finirait sans doute avec une infinité d’exécutions (intervalle à 95 %).
runs-amount = { $mean } en moyenne ; de { $low } à { $high } neuf fois sur dix
runs-histogram-key = La hauteur d’une barre est le nombre d’exécutions qui ont donné cette valeur.
runs-sweep-key = Le pointillé marque la valeur du modèle, { $value }. Une bande montre la marge due au hasard (intervalle à 95 %).
runs-absent = absent de cette scène
runs-differ = Les scènes diffèrent nettement.
runs-alike = L’écart peut tenir du hasard.
runs-tip-rises = bascule vers { $value }, en montant au-dessus de { $level }
runs-tip-falls = bascule vers { $value }, en tombant sous { $level }
runs-no-tip = ne bascule pas dans cet intervalle
runs-watch-one = En voir une
runs-watch-seed = Voir l’exécution de graine { $seed }
runs-typical = Voir un cas typique
runs-lowest = Le plus bas
runs-highest = Le plus haut
runs-plot = Graphique des exécutions

## The Export workspace

export-formats = Formats
export-title = Export : { $format }
export-holds = Le fichier contient tout le modèle. Personnes : { $persons }. Actions : { $actions }. Scènes : { $scenes }.
export-scene = Scène à montrer
export-no-scene = Il montre une figure par Personne. Pour montrer une scène, gardez-en une dans l’Aperçu.
export-button = Exporter…
export-revealing = Valeurs reposant sur moins de { $least } informateurs : { $count }. Elles pourraient révéler ce que l’un d’eux a dit.
export-withhold = Ne pas inclure ces valeurs
export-over-own = C’est le fichier du modèle ouvert : les valeurs écartées seraient perdues. Choisissez un autre nom.
format-collada = Collada
format-collada-purpose = Pour les moteurs de jeu et les outils 3D : une figure par individu, avec le modèle dans le même fichier. People Kit le rouvre sans rien perdre.
format-model = Fichier de modèle
format-model-purpose = Une copie du modèle en XML simple, pour un collègue ou un script.

## A study's files

not-a-study = Il ne contient ni étude ni entretien.
study-exists = Ce dossier contient déjà une étude. Choisissez un autre nom.
study-not-protected = Une phrase secrète a été donnée, mais cette étude n’en a pas : les réponses ne seraient pas protégées. Rien n’a été enregistré.
interview-not-protected = Cet entretien n’est pas protégé comme son étude : il n’est ni complété ni envoyé. Sortez-le du dossier, puis fusionnez-le.
interview-withdrawn = Cette personne s’est retirée de l’étude.
journal-unreadable = Rien n’y est lisible comme étude ou entretien. Il est laissé tel quel.
journal-damaged = Lignes abîmées et ignorées, à partir de celle-ci : { $lines }. Le reste est intact.
media-damaged = Ce son ou cette image est abîmé.
passphrase-short = Une phrase secrète doit compter au moins { $least } caractères. Quatre ou cinq mots sans rapport conviennent bien.
passphrase-needed = Il est protégé par une phrase secrète.
passphrase-wrong = La phrase secrète est incorrecte.
cannot-protect = Le chiffrement a échoué : rien n’a été enregistré.
too-many-locks = On ne peut lire que { $limit } études protégées à la fois.
pack-unreadable = Ce n’est pas une étude emballée complète. Elle a pu être tronquée en route : redemandez-la.
pack-too-large = Il dépasserait la limite de { $limit } Mo. Envoyez sans les enregistrements, ou copiez le dossier de l’étude.
pack-would-be-unprotected = Il est protégé et l’étude ouverte ne l’est pas : la fusion est refusée.
pack-other-study = Il appartient à une autre étude, « { $name } ». Fermez d’abord celle-ci pour l’ouvrir.
sound-damaged = Un enregistrement est abîmé et a été ignoré.
sound-no-speaker = Aucun appareil ne peut jouer le son. Tout le reste fonctionne.
sound-no-microphone = Il n’y a pas de micro : rien n’est enregistré. Tout le reste fonctionne.
sound-unreadable = Ce n’est pas un son WAV, MP3 ou FLAC lisible. Convertissez-le dans l’un de ces formats.
sound-too-long = Il dépasse la limite de { $minutes } minutes.

## The Interview workspace

study-empty-title = Interrogez ceux qui savent
study-empty-body = Une étude précise qui sera interrogé sur les Personnes de ce modèle. Les informateurs répondent en images, sans lecture ni réseau, et chaque réponse est enregistrée aussitôt.
study-new = Nouvelle étude…
study-open = Ouvrir une étude…
study-close = Fermer l’étude
study-is-protected = Protégée par une phrase secrète
study-is-open = Non protégée
study-sampling = Qui, sur quoi
study-consent = Consentement et profil
study-voices = Consignes orales
study-send = Envoyer…
study-merge = Fusionner…
study-analyse = Analyser les réponses
study-behind = Le modèle a des Personnes, des apparences ou des actions que cette étude n’a pas encore.
study-recast = Les reprendre
study-failed = L’étude n’a pas pu le faire
study-who = Qui est interrogé
study-add-group = Ajouter un groupe
study-remove-group = Ne plus chercher d’informateurs dans ce groupe
study-no-groups = Ajoutez chaque groupe où vous chercherez des informateurs.
study-group = Entretiens menés : { $held } sur { $wanted } · environ { $minutes } minutes chacun
study-too-few = Trop peu pour comparer
study-informants = Informateurs recherchés ({ $person }) : { $informants }
study-length = Un entretien dure environ { $minutes } minutes. Questions : { $questions }.
study-length-cut = En { $minutes } minutes, on peut poser environ { $fitting } des { $questions } questions, les plus utiles d’abord. Toutes prendraient { $all } minutes.
study-few-informants = C’est trop peu pour comparer. Il faut { $least } informateurs pour savoir si un groupe est un ou plusieurs.
study-few-questions = Deux informateurs auraient moins de { $least } questions en commun et ne pourraient être comparés. Prévoyez plus de temps, ou changez les questions.
study-about-whom = Groupes sur lesquels on les interroge : { $count }
study-ask-about = Interroger sur { $other }
method-what = Ce qu’on demande sur chacun
method-positions = Comment ils sont
method-goals = Comment on les voudrait
method-response = Réaction à « { $action } »
method-add-response = Ajouter une action…
method-how = Comment on le demande
method-three = 3 degrés
method-five = 5 degrés
method-smooth = Continu
method-minutes = { $minutes } minutes au plus
method-repeats = Questions répétées : { $count }
method-practice = Démonstration et essai
method-sorting = Regrouper d’abord les semblables
method-applies = Un changement ne touche que les entretiens à venir.
consent-script = Le texte de consentement
consent-version = Texte de consentement, version { $version }
consent-help = Il est lu ou joué avant tout enregistrement, et chaque entretien garde les mots acceptés. Mettez-y ce que votre comité d’éthique a approuvé.
consent-save = Garder comme version { $version }
consent-starter =
    Nous voulons savoir comment les gens d’ici se voient les uns les autres. Je vais vous montrer des images de différentes personnes, et vous me montrerez comment vous les voyez. Il n’y a pas de mauvaise réponse.
    Votre nom n’est pas noté. Vos réponses sont gardées sur cet ordinateur, puis réunies avec celles d’autres personnes.
    Vous pouvez passer une question ou arrêter à tout moment. Si vous changez d’avis plus tard, dites-le-nous et nous effacerons vos réponses.
    Acceptez-vous de participer ? Et pouvons-nous enregistrer votre voix ? Vous pouvez refuser cela et participer quand même.
consent-agrees = Accepte de participer
consent-recordings = Autorise l’enregistrement de sa voix
attribute-sex = Sexe
attribute-village = Village
attributes-title = Ce que vous notez sur chaque informateur
attributes-help = Cela aide à expliquer les différences entre informateurs. Ces données restent dans l’étude et n’entrent jamais dans un modèle. Ne notez que le nécessaire.
attributes-new = Autre chose à noter
attributes-add = Ajouter
attributes-remove = Ne plus noter { $name }
voices-help = Faites dire chaque phrase, avec ses mots, à quelqu’un dont c’est la langue. Les noms sont joués d’abord, puis la question. Ce qui manque reste muet.
voices-language = La langue des informateurs
voices-main-language = La langue principale
voices-new-language = Une autre langue
voices-add-language = Ajouter la langue
voices-questions = Questions
voices-practice = Démonstration et essai
voices-actions = Actions
voices-names = Noms
voices-button = { $label } : { $words }
voices-record = Enregistrer
voices-recording = { $seconds } s
voices-stop = Arrêter
voices-import = Importer un son
voices-delete = Supprimer le son
interview-new = Nouvel entretien
interview-resume = Reprendre
interview-reopen = Rouvrir
interview-finished = Terminé · réponses : { $count }
interview-unfinished = Inachevé · réponses : { $count }
interview-held = Parle pour { $person } · { $date } · { $minutes } minutes
interview-counts = { $state } · ne sait pas : { $unknown } · refus : { $declined }
interview-consistency = Les questions répétées diffèrent en moyenne de { $gap }, sur une échelle large de 2.
interview-placed = { $other }. { $answer }
interview-piles = Traités de même
interview-adopt-tree = Appliquer à { $person }
interview-remarks = Remarques, { $seconds } s
interview-save-remarks = Enregistrer dans un fichier son non protégé
interview-withdraw = Retirer cet informateur…
details-interviewer = Enquêteur
details-notes = Notes
details-figure = Dessiné en
details-own-group = Son propre groupe
details-consented = A accepté la version { $version } du texte de consentement.
details-no-consent = La trace du consentement est perdue. Redemandez-le.
details-erase = Effacer les enregistrements
intake-title = Nouvel entretien : { $name }
intake-pseudonym-help = Ce pseudonyme désigne l’informateur. Notez-le sur un papier à lui remettre : il pourra ainsi se retirer plus tard.
intake-group = Parle pour
intake-choose-group = Choisir un groupe
intake-map = Répond sur la carte, en expert
intake-play = Jouer le texte
intake-gesture = Pour revenir de votre côté, maintenez le coin en haut à droite ou appuyez sur Échap.
intake-begin = Commencer l’entretien

## Making, opening, sending and merging a study

create-title = Nouvelle étude
create-name = Nom de l’étude
create-protect = La protéger par une phrase secrète
create-protect-help = Réponses, notes et enregistrements sont chiffrés. La phrase secrète ne pourra pas être changée, et sans elle personne ne peut ouvrir l’étude, pas même vous.
create-unprotected = Quiconque prend cet ordinateur pourra lire ce que chaque informateur a dit.
create-button = Choisir son dossier…
choose-study-folder = Nommez un nouveau dossier pour l’étude
choose-pack = Choisissez l’envoi d’un collègue
passphrase = Phrase secrète
passphrase-again = La même, à nouveau
passphrase-differs = Les deux diffèrent.
unlock-title = Cette étude est protégée
unlock-button = Déverrouiller
send-title = Envoyer l’étude en un seul fichier
send-design = Les questions seules
send-design-help = Avec images et consignes orales, pour un assistant
send-answers = Les entretiens aussi
send-answers-help = Sans les voix des informateurs, donc léger
send-everything = Tout
send-everything-help = Avec les voix des informateurs
send-protected = Le fichier a la phrase secrète de l’étude. Transmettez-la par une autre voie.
send-unprotected = Cette étude n’a pas de phrase secrète : quiconque obtient le fichier peut le lire.
send-button = Écrire le fichier…
merged = Nouveaux entretiens : { $new }. Complétés : { $extended }. Retirés : { $withdrawn }.
withdraw-title = Retirer cet informateur ?
withdraw-body = Ses réponses, son profil, les notes et les enregistrements sont effacés, sans retour possible. Les copies de vos collègues le seront quand ils fusionneront votre prochain envoi. Les fichiers déjà envoyés ne changent pas : supprimez-les.
withdraw-button = Tout effacer
withdrawn = L’informateur a été retiré.
traces-title = Le modèle contient encore ses réponses
traces-body = Valeurs du modèle qui peuvent venir en partie d’une personne retirée : { $count }. Effacez-les, puis analysez de nouveau les réponses restantes.
traces-clear = Effacer ces valeurs
traces-keep = Les laisser

## What is said to an informant. A name, and for a response the action, is spoken first

cue-consent = Le texte de consentement, lu à voix haute
cue-demonstration = Regardez. Sur la natte, c’est vous. Qui a du pouvoir sur vous est grand, qui vous obéit est petit. Un ami sourit et s’approche, un ennemi fait la grimace.
cue-child = Voici un petit enfant. Qui commande, vous ou l’enfant ? Montrez-moi.
cue-giver = Celui-ci vous apporte un cadeau. Ami ou ennemi ? Montrez-moi.
cue-grown-up = Vous voilà enfant, et voici un adulte. Qui commande ? Montrez-moi.
cue-bully = Celui-ci vous montre le poing. Ami ou ennemi ? Montrez-moi.
cue-sorting = Si vous traitez certains de ces gens de la même façon, mettez-les ensemble.
cue-position = Comment sont-ils pour vous ? Amis ou non, et quel pouvoir ont-ils sur vous ?
cue-goal = Comment voudriez-vous qu’ils soient ?
cue-response = S’ils vous faisaient cela, comment les verriez-vous ensuite ?
cue-willingness = Vous arriverait-il de leur faire cela ?
cue-line-up = Voici tout le monde, comme vous l’avez montré. Touchez ceux qui ne vont pas.
cue-thanks = C’est fini. Merci.

## During an interview. What the informant touches is named only for screen readers

sitting-confirm = C’est cela
sitting-back = Revenir
sitting-dont-know = Je ne sais pas
sitting-decline = Je préfère ne pas dire
sitting-would = Je le ferais
sitting-would-not = Je ne le ferais jamais
sitting-stage = Nous deux. Glissez ou pincez pour les changer
sitting-take-back = Sortir { $other } du tas
sitting-correct = Corriger { $other } : { $answer }
sitting-researcher = Côté chercheur
sitting-question = Question
sitting-informant = Informateur
sitting-time = Minutes restantes : { $minutes } · étapes : { $done } sur { $all }
sitting-on-behalf = Tant que ce volet est ouvert, les réponses sont notées comme saisies par vous. Flèches pour répondre, Entrée pour valider, ? pour « ne sait pas », Suppr pour un refus, Retour arrière pour revenir.
sitting-record = Enregistrer ses remarques
sitting-may-not-record = Enregistrement non autorisé
sitting-practise = Démonstration et essai
sitting-sort = Regrouper les semblables
sitting-more-time = Ajouter { $minutes } minutes
sitting-wind-up = Passer à la revue finale
sitting-go-on = Continuer
sitting-leave = Quitter
sitting-hand-back = Rendre à l’informateur
sitting-not-stored = Cela n’a pas été enregistré. Corrigez la cause, puis réessayez. { $cause }
answer-value = { $words } : { $value }
answer-both = { $affinity }, et { $dominance }
answer-none = Pas de réponse
practice-not-done = L’essai n’a pas été fait.
practice-understood = À l’essai, les deux échelles ont été comprises.
practice-missed-faces = À l’essai, les visages n’ont pas été compris. Expliquez qu’un sourire est un ami et une grimace un ennemi, puis refaites l’essai.
practice-missed-sizes = À l’essai, les tailles n’ont pas été comprises. Expliquez que plus grand veut dire plus de pouvoir, puis refaites l’essai.
practice-missed-both = À l’essai, aucune échelle n’a été comprise. Expliquez-les et refaites l’essai, ou saisissez vous-même les réponses.

## The report of an analysis

report-open = Rapport…
report-dialog = Écrire un rapport
report-html = Une page à lire ou à imprimer
report-html-help = Un fichier HTML, avec figures et exposé de la méthode
report-xlsx = Un classeur
report-xlsx-help = Valeurs, types, informateurs et attributs, en XLSX
report-csv = Des tableaux simples
report-csv-help = Les mêmes, en quatre fichiers CSV
report-names = Nommer les informateurs et montrer les petits effectifs
report-anonymous = Les informateurs sont numérotés, non nommés. Les effectifs d’attributs inférieurs à { $least } sont masqués, avec ceux qui les trahiraient.
report-named = Ceci nomme les informateurs et montre les petits effectifs. On pourrait y voir ce que l’un d’eux a dit.
report-title = { $name } : ce qu’ont dit les informateurs
report-group = Groupe
report-informants = Informateurs
report-verdict = Verdict
report-type = Type
report-stability = Stabilité
report-spread = Écart type
report-agreement = Accord
report-repeats = Écart aux répétitions
report-tree = Qui répond de même ({ $linkage }). Plus deux branches se rejoignent bas, plus leurs réponses se ressemblent. Une marque creuse a été écartée.
report-map = { $question } : la réponse de chacun. Les réponses égales sont écartées.
report-values-key = Moyennes, avec intervalles de confiance à 95 % entre crochets. Une ligne marquée * repose sur moins de { $least } informateurs.
report-method = Méthode
method-answers = Les réponses ont été analysées avec People Kit { $version }. L’affinité et la dominance ont été ramenées entre −1 et 1 ; les réactions sont des déplacements d’au plus 0,5. Les réponses répétées d’un informateur ont d’abord été moyennées, et les réponses manquantes ignorées. Les intervalles sont les intervalles de confiance de Student à 95 % de la moyenne. Les groupes de moins de six informateurs, ou dont la paire médiane partageait moins de trois questions, ont été moyennés sans comparaison.
method-care = Un informateur a été écarté s’il donnait partout la même réponse, ou si ses réponses étaient plus de 1,8 fois plus dispersées que celles de l’informateur médian, corrélées à moins de 0,45 en valeur absolue avec les réponses médianes, et confirmées ni par d’autres informateurs ni par les questions répétées.
method-tree = Les arbres sont des classifications ascendantes hiérarchiques de tous les informateurs, selon le critère indiqué sous chacun. Ils utilisent la distance euclidienne sur les valeurs communes à chaque paire, ramenée au nombre total de valeurs.
method-split = Les types ont été cherchés par divisions successives en deux, sur au plus { $sample } informateurs tirés au hasard, après correction de l’amplitude, du décalage et du bruit de chacun. Les divisions candidates venaient d’une classification de Ward, des informateurs atypiques et des questions clivantes. Une division était retenue si un facteur de Bayes à a priori « spike-and-slab », corrigé du nombre de divisions possibles, favorisait une différence plutôt que le bruit ; si les scores des informateurs le long de cette différence, calculés sans eux, étaient nettement mieux décrits par deux lois normales que par une ; et si les deux côtés étaient distants de plus de 0,35 là où ils différaient. Une division que les k-moyennes redessinaient ensuite pour plus d’un dixième des informateurs était abandonnée. Les seuils, et la probabilité indiquée d’une division aussi nette dans un seul peuple, ont été calibrés sur des études simulées et des notes publiques, et sont approchés.
method-types = Les types issus des données ont été affinés par k-moyennes sur les valeurs disputées. Un type est dit différer du plus grand là où la probabilité a posteriori d’une différence dépassait 0,8 et où les moyennes s’écartaient d’au moins 0,2. La stabilité est l’indice de Jaccard moyen avec le type le plus proche dans { $resamples } rééchantillonnages bootstrap. Les attributs ont été testés par χ² (par permutation jusqu’à 100 informateurs) à un taux de fausses découvertes de 5 %, les nombres étant coupés à leur médiane ; l’enquêteur et la façon de répondre ont été testés chacun à 5 %.
method-consensus = L’accord d’un informateur est la corrélation de ses réponses avec les moyennes des autres informateurs comptés. Le rapport des valeurs propres est celui des deux premières composantes principales des corrélations entre les informateurs examinés.
method-evidence = une division en { $many } et { $few } avait un log-facteur de Bayes de { $difference } et un log-rapport de vraisemblance de { $gap } pour deux lois contre une.
method-cut = le chercheur a choisi le nombre de types ({ $count }) en coupant l’arbre.
method-overruled = informateurs que le chercheur a lui-même décidé de compter ou non : { $count }.
method-sharpened = les valeurs écrites dans le modèle ont été accentuées, mais pas celles de ce rapport.
