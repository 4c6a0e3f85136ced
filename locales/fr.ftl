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
kind-of = Une sorte de
note = Note
photo = Photo
look = Apparence

## Pieces that other messages are built from

verbatim = { $words }
sentence = { $words }.
quoted = « { $words } »
part-choice = { $part } : { $choice }
part-colour = { $part } { $number }
view-of = { $person } → { $other }
list-separator = ,{" "}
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
folder-no-tables = Le dossier ne contient aucun fichier .csv ou .tsv.
table-is-workbook = C’est un classeur. Enregistrez-le d’abord en « CSV UTF-8 ».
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
too-few-informants = Trop peu pour comparer : il faut { $least } informateurs. Leurs moyennes sont retenues.
too-few-shared = Trop peu pour comparer : la plupart des paires ont moins de { $least } questions en commun. Leurs moyennes sont retenues.
tree-built = Leurs moyennes sont retenues, et l’arbre montre qui répond de même.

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
workspace-analyse = Analyse
workspace-preview = Aperçu
workspace-export = Export

## The start screen and the bars

start-pitch = Construisez la simulation d’une société à partir du regard que ses membres portent les uns sur les autres.
start-samples = Partir d’un exemple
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
merge-action-value = { $name }, { $gesture }, { $sensed }
merge-scene-value = { $name }, à { $count }
merge-goal-value = { $count ->
        [one] Vers
       *[other] { $count } zones, dès
    } { $affinity } ; { $dominance }
merge-my-look = Mon apparence
merge-their-look = Leur apparence
merge-reset = Repart de zéro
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
source-unset = Non défini
source-here = Défini ici
source-inherited = De { $person } → { $other }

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
action-gesture = Son geste
action-delete = La supprimer, avec toutes ses tactiques
sensed-both = vue ou entendue
sensed-seen = vue
sensed-heard = entendue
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
analyse-empty-body = Importez un tableau CSV avec une ligne par réponse : qui a répondu, au nom de quel groupe, à propos de qui, et ses notes d’affinité et de dominance. Les groupes deviennent des Personnes, placées à la moyenne de leurs réponses.
analyse-choose = Choisir un tableau…
analyse-try-sample = Essayer des réponses fictives
analyse-row-too-few = { $informants } · trop peu
analyse-title = Ce qu’on a dit pour { $person }
analyse-counts = { count-informants } · { count-questions } · { $unanswered } % sans réponse
analyse-see-map = Voir sur la carte
analyse-alike = Qui répond de même
analyse-alike-help = Plus deux branches se joignent bas, plus leurs réponses se ressemblent. Cliquez sur une branche pour la voir sur la carte.
analyse-tree = Arbre de { count-informants }
analyse-means = Leurs réponses moyennes
analyse-question = Réponses sur
analyse-average = Moyenne
analyse-summary = { count-informants }, en moyenne { $affinity } et { $dominance } : { $meaning }
question-position = { $other }
question-goal = Le but pour { $other }
question-response = { $action }, de la part de { $other }
import-title = Importer { $file }
import-help = Dites ce que contient chaque colonne. Les autres sont gardées comme faits sur les informateurs.
import-column = { $header }  ({ $examples })
import-choose = Choisir une colonne
import-none = Absent de ce tableau
import-scale = L’échelle des notes
import-lowest = Minimum
import-highest = Maximum
import-overwrite = Remplacer les valeurs saisies à la main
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
preview-view = La scène en 3D
preview-hint = Glisser pour tourner · molette pour zoomer · double-clic pour tout voir
preview-play = Lecture
preview-pause = Pause
preview-restart = Recommencer
preview-reseed = Recommencer avec une autre graine
preview-speed = { $times }×
preview-time = { $time } · graine { $seed }
preview-events = Ce qui se passe
preview-rules = Règles
preview-no-events = Appuyez sur Lecture. Chaque acte figurera ici avec sa raison.
preview-idle = Personne n’agit : chacun a déjà les autres où il les veut, ou n’a aucune tactique utile.
feed-hope = { $actor }, de { $target } : « Je compte les rendre { $shift }. »
feed-response = { $target }, de { $actor } : « Je les trouve { $shift }. »
feed-no-response = Aucun effet sur { $target }.
setting-near-tie = Écart toléré avec le meilleur acte
setting-turn-seconds = Secondes entre deux actes de chacun
setting-habituation = Part de réaction après une répétition
setting-recovery = Vitesse d’oubli des habitudes
setting-belief-fade = Vitesse d’oubli des faux espoirs
setting-bystander-share = Part de réaction des témoins
setting-side-taking = Parti pris des témoins
setting-view-angle = Champ de vision, en degrés
setting-sight-range = Portée de la vue, en mètres
setting-hearing-range = Portée de l’ouïe, en mètres

## The Export workspace

export-formats = Formats
export-title = Export : { $format }
export-holds = Le fichier contient tout le modèle. Personnes : { $persons }. Actions : { $actions }. Scènes : { $scenes }.
export-scene = Scène à montrer
export-no-scene = Il montre une figure par Personne. Pour montrer une scène, gardez-en une dans l’Aperçu.
export-button = Exporter…
format-collada = Collada
format-collada-purpose = Pour les moteurs de jeu et les outils 3D : une figure par individu, avec le modèle dans le même fichier. People Kit le rouvre sans rien perdre.
format-model = Fichier de modèle
format-model-purpose = Une copie du modèle en XML simple, pour un collègue ou un script.
