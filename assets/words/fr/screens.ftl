### Model-translated from ../en/screens.ftl.

play = Jouer
continue = Continuer
play-game = Jouer au { $game }
game-board = Plateau de { $game }
analyse-detail = Essaie un coup, et vois pourquoi il marche ou non.
quit = Quitter
game-in-play = En cours
next-opponent = À défier
today = Aujourd’hui
task-of-game = { $task }, { $game }
daily-being-made = Il arrive
lesson-again = Leçon à revoir
spoken-week = Jours de la semaine avec un défi du jour résolu : { $days }

my-games = Mes parties
no-games = Aucune partie
no-games-detail = Toutes tes parties sont gardées ici.
file-problem-headline =
    { $count ->
        [1] Un problème de fichier
       *[other] Problème de fichier { $number } sur { $count }
    }
open = Ouvrir
delete = Effacer
open-game = Ouvrir la partie { $number }
continue-game = Continuer la partie { $number }
review-game = Bilan de la partie { $number }
copy-game = Copier la partie { $number }
delete-game = Effacer la partie { $number }
delete-question = Effacer la partie ?
delete-for-good = Effacer pour de bon
keep-it = Garder

records = Records
records-unaided = SANS AIDE
records-aided = AVEC AIDE
records-empty = Finis une partie, et son score s’affichera ici.
records-none = rien
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Victoires · nuls · défaites. Aide : annuler, indice ou coach.
records-pegs-note = Le moins de pions laissés. Aide : annuler, indice ou coach.

setting-choice = { $setting } : { $choice }
setting-language = Langue
language-automatic = Automatique
language-automatic-detail = Selon l’appareil
language-not-loaded = Impossible de charger cette langue.
setting-theme = Thème
theme-dark = Foncé
theme-light = Clair
theme-high-contrast = Contrasté
setting-sound = Son
volume = Volume { $percent } %
quieter = Moins fort
louder = Plus fort
mute = Muet
muted = Coupé
setting-speed = Vitesse
setting-motion = Effets
motion-full = Tous
motion-reduced = Réduits
setting-size = Taille
size-small = Petit
size-normal = Normal
size-large = Grand
size-largest = Géant

key-control = Ctrl
key-command = Cmd
keys-hint = H
keys-undo = { $command }+Z, { $command }+Y
keys-undo-action = Annuler, refaire
keys-copy = { $command }+C, { $command }+V
keys-copy-action = Copier la partie, en coller une
keys-new-game = N
keys-focus = Tab, Échap
keys-focus-action = Aller aux boutons, revenir
keys-mute = M, F11
keys-mute-action = Muet, plein écran
got-it = Compris
