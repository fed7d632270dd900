### The tabs, the profiles, the settings and How to play.

## The tabs. The four labels share the width of a phone.

play = Play
tab-play = Play
tab-learn = Learn
tab-puzzles = Puzzles
tab-you = You
continue = Continue
more-unfinished = Show { $count } more
fewer-unfinished = Show fewer
a-friend = A friend
classic = Classic
your-journey = Your journey
today-is = Today, { $date }
daily-of-game = Daily { $game }
analyse-detail = Try any move, and see why it works or fails.
quit = Quit
next-opponent = Next opponent
daily-being-made = On its way
spoken-week = Days this week with a daily puzzle solved: { $days }

## Profiles.

who-is-playing = Who is playing?
who-is-playing-detail = Each has their own games and progress.
play-as = Play as { $name }
add-player = Add a player
switch-player = Switch player
edit-profile = Name and face
# The name that the first profile gets, if it has none when a second is added.
first-profile-name = Me
face-number = Face { $number }
profile-adult = Grown-up
profile-child = Child
profile-child-detail = A child starts with the Rabbit, and gets pictures, few words and no rating.
profile-name-taken = Another player has that name.
profile-not-made = The player was not added: { $cause }.

## My games.

my-games = My games
no-games = No games yet
no-games-detail = Every game that you play is kept here.
search-games = Search your games
filter = Filter
only-unfinished = Unfinished
only-won = Won
only-lost = Lost
games-found =
    { $count ->
        [0] No game matches
        [one] { $count } game
       *[other] { $count } games
    }
show-more-games = Show more games
more-for = More for { $game }
name-game = Name this game
game-deleted = Deleted: { $game }
file-problem-headline =
    { $count ->
        [1] A problem with a saved file
       *[other] Problem { $number } of { $count } with your saved files
    }
delete = Delete
continue-game = Continue { $game }
keep-it = Keep it

## The records.

records = Records
records-unaided = On your own: { $result }
records-aided = With help: { $result }
records-empty = Finish a game, and its score will stand here.
records-none = none yet
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Wins · draws · losses. Help is undo, a hint or the coach.
records-on = Records on { $board }
step-number =
    { $way ->
        [less] { $what }: fewer
       *[more] { $what }: more
    }
records-pegs-note = The fewest pegs left. Help is undo, a hint or the coach.

## The settings.

setting-choice = { $setting }: { $choice }
setting-language = Language
language-automatic = Automatic
language-automatic-detail = As this device
language-not-loaded = That language could not be loaded.
setting-theme = Theme
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
volume = Volume { $percent }%
quieter = Quieter
louder = Louder
mute = Mute
muted = Muted
setting-speed = Speed
setting-motion = Motion
motion-full = Full
motion-reduced = Reduced
setting-size = Size
size-small = Small
size-normal = Normal
size-large = Large
size-largest = Largest

## How to play. $command is one of the next two.

key-control = Ctrl
key-command = Cmd
keys-hint = H
keys-undo = { $command }+Z, { $command }+Y
keys-undo-action = Undo, redo
keys-copy = { $command }+C, { $command }+V
keys-copy-action = Copy this game, open a copied one
keys-new-game = N
keys-focus = Tab, Esc
keys-focus-action = To the buttons, and back
keys-mute = M, F11
keys-mute-action = Mute, full screen
got-it = Got it
