### Model-translated from ../en/screens.ftl.

play = Spielen
tab-play = Spielen
tab-learn = Lernen
tab-puzzles = Rätsel
tab-you = Du
continue = Weiter
more-unfinished = { $count } weitere zeigen
fewer-unfinished = Weniger zeigen
a-friend = Freunde
classic = Klassisch
your-journey = Deine Reise
today-is = Heute: { $date }
daily-of-game = Tagesrätsel: { $game }
analyse-detail = Probiere Züge aus und sieh, was klappt und warum.
quit = Ende
next-opponent = Nächster Gegner
daily-being-made = Kommt gleich
spoken-week = Tage dieser Woche mit gelöstem Tagesrätsel: { $days }

who-is-playing = Wer spielt?
who-is-playing-detail = Alle haben eigene Partien und eigenen Fortschritt.
play-as = Als { $name } spielen
add-player = Spieler hinzufügen
switch-player = Spieler wechseln
edit-profile = Name und Gesicht
first-profile-name = Ich
face-number = Gesicht { $number }
profile-adult = Erwachsen
profile-child = Kind
profile-child-detail = Ein Kind beginnt beim Hasen, mit Bildern, wenig Text und ohne Wertung.
profile-name-taken = Diesen Namen hat schon jemand.
profile-not-made = Der Spieler wurde nicht hinzugefügt: { $cause }.

my-games = Partien
no-games = Keine Partien
no-games-detail = Jede deiner Partien wird hier gespeichert.
search-games = Partien durchsuchen
filter = Filter
only-unfinished = Offen
only-won = Gewonnen
only-lost = Verloren
games-found =
    { $count ->
        [0] Keine Partie passt
        [one] { $count } Partie
       *[other] { $count } Partien
    }
show-more-games = Mehr Partien zeigen
more-for = Mehr zu { $game }
name-game = Partie benennen
game-deleted = Gelöscht: { $game }
file-problem-headline =
    { $count ->
        [1] Problem mit einer Spieldatei
       *[other] Problem { $number } von { $count } mit deinen Spieldateien
    }
delete = Löschen
continue-game = Fortsetzen: { $game }
keep-it = Behalten

records = Rekorde
records-unaided = Ohne Hilfe: { $result }
records-aided = Mit Hilfe: { $result }
records-empty = Beende eine Partie, dann steht hier ihr Ergebnis.
records-none = nichts
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Sieg · Remis · Verlust. Hilfe ist Zurück, Tipp oder Coach.
records-on = Bilanz auf { $board }
step-number =
    { $way ->
        [less] { $what }: weniger
       *[more] { $what }: mehr
    }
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
