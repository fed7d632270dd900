### Model-translated from ../en/screens.ftl.

play = Spielen
continue = Weiter
play-game = { $game } spielen
game-board = Brett für { $game }
analyse-detail = Probiere Züge aus und sieh, was klappt und warum.
quit = Ende
game-in-play = Läuft
next-opponent = Nächster Gegner
today = Heute
task-of-game = { $task }, { $game }
daily-being-made = Kommt gleich
lesson-again = Lektion erneut
spoken-week = Tage dieser Woche mit gelöstem Tagesrätsel: { $days }

my-games = Partien
no-games = Keine Partien
no-games-detail = Jede deiner Partien wird hier gespeichert.
file-problem-headline =
    { $count ->
        [1] Problem mit einer Spieldatei
       *[other] Problem { $number } von { $count } mit deinen Spieldateien
    }
open = Öffnen
delete = Löschen
open-game = Partie { $number } öffnen
continue-game = Partie { $number } fortsetzen
review-game = Rückblick auf Partie { $number }
copy-game = Partie { $number } kopieren
delete-game = Partie { $number } löschen
delete-question = Partie löschen?
delete-for-good = Endgültig löschen
keep-it = Behalten

records = Rekorde
records-unaided = OHNE HILFE
records-aided = MIT HILFE
records-empty = Beende eine Partie, dann steht hier ihr Ergebnis.
records-none = nichts
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Sieg · Remis · Verlust. Hilfe ist Zurück, Tipp oder Coach.
records-pegs-note = Wenigste übrige Stifte. Hilfe ist Zurück, Tipp oder Coach.

setting-choice = { $setting }: { $choice }
setting-language = Sprache
language-automatic = Automatisch
language-automatic-detail = Wie dieses Gerät
language-not-loaded = Die Sprache wurde nicht geladen.
setting-theme = Design
theme-dark = Dunkel
theme-light = Hell
theme-high-contrast = Kontrastreich
setting-sound = Ton
volume = Ton { $percent } %
quieter = Leiser
louder = Lauter
mute = Stumm
muted = Ton aus
setting-speed = Tempo
setting-motion = Bewegung
motion-full = Voll
motion-reduced = Weniger
setting-size = Größe
size-small = Klein
size-normal = Normal
size-large = Groß
size-largest = Riesig

key-control = Strg
key-command = Cmd
keys-hint = H
keys-undo = { $command }+Z, { $command }+Y
keys-undo-action = Zurück, vor
keys-copy = { $command }+C, { $command }+V
keys-copy-action = Partie kopieren, kopierte öffnen
keys-new-game = N
keys-focus = Tab, Esc
keys-focus-action = Zu den Knöpfen und zurück
keys-mute = M, F11
keys-mute-action = Stumm, Vollbild
got-it = Okay
