### Model-translated from ../en/screens.ftl.

play = Jouer
tab-play = Jouer
tab-learn = Apprendre
tab-puzzles = Défis
tab-you = Toi
continue = Continuer
more-unfinished = En voir { $count } de plus
fewer-unfinished = En voir moins
a-friend = Un ami
classic = Classique
your-journey = Ton parcours
today-is = Aujourd’hui : { $date }
daily-of-game = { $game } du jour
analyse-detail = Essaie un coup, et vois pourquoi il marche ou non.
quit = Quitter
next-opponent = À défier
daily-being-made = Il arrive
spoken-week = Jours de la semaine avec un défi du jour résolu : { $days }

who-is-playing = Qui joue ?
who-is-playing-detail = À chacun ses parties et ses progrès.
play-as = Jouer en tant que { $name }
add-player = Ajouter un joueur
switch-player = Changer de joueur
edit-profile = Nom et visage
first-profile-name = Moi
face-number = Visage { $number }
profile-adult = Adulte
profile-child = Enfant
profile-child-detail = Un enfant commence avec le Lapin, avec des images, peu de mots et pas de cote.
profile-name-taken = Un autre joueur porte déjà ce nom.
profile-not-made = Le joueur n’a pas été ajouté : { $cause }.

my-games = Mes parties
no-games = Aucune partie
no-games-detail = Toutes tes parties sont gardées ici.
search-games = Chercher une partie
filter = Filtrer
only-unfinished = En cours
only-won = Gagnées
only-lost = Perdues
games-found =
    { $count ->
        [0] Aucune partie trouvée
        [one] { $count } partie
       *[other] { $count } parties
    }
show-more-games = Voir plus de parties
more-for = Plus d’options : { $game }
name-game = Nommer la partie
game-deleted = Effacée : { $game }
file-problem-headline =
    { $count ->
        [1] Un problème de fichier
       *[other] Problème de fichier { $number } sur { $count }
    }
delete = Effacer
continue-game = Continuer : { $game }
keep-it = Garder

records = Records
records-unaided = Sans aide : { $result }
records-aided = Avec aide : { $result }
records-empty = Finis une partie, et son score s’affichera ici.
records-none = rien
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Victoires · nuls · défaites. Aide : annuler, indice ou coach.
records-on = Bilan sur { $board }
step-number =
    { $way ->
        [less] { $what } : moins
       *[more] { $what } : plus
    }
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
