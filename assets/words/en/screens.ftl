### The menu, My games, the records, the settings and How to play.

## The menu.

play = Play
continue = Continue
play-game = Play { $game }
game-board = { $game } board
analyse-detail = Try any move, and see why it works or fails.
quit = Quit
game-in-play = In play
next-opponent = Next opponent
today = Today
task-of-game = { $task }, { $game }
daily-being-made = On its way
lesson-again = Lesson again
spoken-week = Days this week with a daily puzzle solved: { $days }

## My games.

my-games = My games
no-games = No games yet
no-games-detail = Every game that you play is kept here.
file-problem-headline =
    { $count ->
        [1] A problem with a saved file
       *[other] Problem { $number } of { $count } with your saved files
    }
open = Open
delete = Delete
open-game = Open game { $number }
continue-game = Continue game { $number }
review-game = Review game { $number }
copy-game = Copy game { $number }
delete-game = Delete game { $number }
delete-question = Delete this game?
delete-for-good = Delete it for good
keep-it = Keep it

## The records.

records = Records
records-unaided = ON YOUR OWN
records-aided = WITH HELP
records-empty = Finish a game, and its score will stand here.
records-none = none yet
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Wins · draws · losses. Help is undo, a hint or the coach.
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
setting-sound = Sound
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
