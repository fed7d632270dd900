### Connect Four in the window.

## How to play.

four-rules = Take turns to drop a disc into a column; red starts. The first to line up four, across, upward or on a slant, wins. Other boards may ask for three, five or six. Click a column, or touch it and lift your finger.
four-rule-on-board = Line up four of your discs: across, upward or on a slant. Pick a column to begin.
four-keys-digits = 1 to 9, 0
four-keys-digits-action = Drop in that column
four-keys-arrows = ← →, Enter
four-keys-arrows-action = Choose a column, and drop
four-keys-hint-action = A hint: the idea, then the column
four-keys-threats = T
four-keys-threats-action = Show or hide every threat

## The set-up.

who-plays = Who plays?
person = Person
computer = Computer
swap-colors = Swap colours
colors-swapped = The colours are swapped. { $name } moves first.
start = Start
move-order =
    { $color ->
        [red] Moves first
       *[yellow] Moves second
    }
choice-for-color = { color-title }: { $choice }
name-for-color = { color-title }'s name

## The panel.

rematch = Rematch
seat-winner = Winner
seat-waiting = Waiting
seat-paused = Paused
seat-thinking = Thinking…
seat-your-move = Your move
play-from-here-question = You take { color-noun }, which is to move. Against which level?

## How a game stands.

banner-draw = It’s a draw
banner-color-wins = { color-title } wins!
banner-you-win = You win!
banner-name-wins = { $name } wins!
summary-players = { $red } against { $yellow }
summary-you-won = You won
summary-won = { $name } won
summary-drawn = A draw
summary-moves-so-far =
    { $moves ->
        [one] { $moves } move so far
       *[other] { $moves } moves so far
    }

## The coach.

coach-near-dangers = Coach: near dangers
coach-warnings = Coach: warnings
coach-values = Coach: values
coaching-off = Off
coaching-off-meaning = The coach speaks only when asked for a hint.
coaching-near-dangers = Near dangers
coaching-near-dangers-meaning = It speaks up when you overlook something, or could lose within three moves, and draws the danger.
coaching-warnings = Warnings
coaching-warnings-meaning = It also speaks up when your move throws away your win or draw, however far ahead the reason lies.
coaching-values = Values
coaching-values-meaning = Below each column, how the game ends with best play.
play-column = Play column { $column }
take-back = Take it back
touch-to-block = Touch the cell with the arrow to play there instead.
touch-to-block-and-lose = Touch the cell with the arrow to play there instead, which counts as a loss.
play-on = Play on
taken-back-caption = Why not column { $column }
to-move-caption = { color-title } to move
inquiry-caption = If { color-noun } plays column { $column }
inquiry-draw = A draw
inquiry-draw-detail = After that move neither side can force a win. With best play the board fills up.
not-proved = Not known yet
proved-win = { color-title } can force a win
values-unknown-detail = A column marked ? was too deep to work out in the time allowed.
move-unknown-detail = This move was too deep to work out in the time allowed.
think-longer = Think longer ({ $seconds } s)
values-caption-pick = Values for { color-noun }, with best play. Pick one to see why.
ask-for-reason = Why column { $column }
# These two stand above the number of discs, where a column is narrow.
value-win-in = Win in
value-lose-in = Lose in

## What is drawn on the board.

threats = Threats
show-threats = Show every threat on the board
threats-on-notice = Every threat is shown. In a game, that counts as help.
threats-off-notice = Threats are hidden.
row-odd = odd
row-even = even
drawing-legend =
    { $moves ->
        [1] The disc marked 1 has not been played yet.
       *[other] The numbered discs are the moves to come.
    }

## What to do differently, above the board.

habit-win = Before every move, look for a column that wins at once.
habit-block = Before every move, ask where your opponent could win next, and play there first.
habit-not-under = Before you drop a disc, look at the cell above it: could your opponent win there?
habit-make-two-threats = Look for a move that gives you two ways to win at once.
habit-stop-two-threats = Watch for lines that could give your opponent two ways to win, and break one up early.
habit-make-stack = When you have a threat, try to make another right above or below it.
habit-stop-stack = When your opponent could get two threats in one column, break up one of the lines early.
habit-count = When safe moves run short, count them. Whoever runs out must play under a threat.

## Setting up a position.

set-up-position = Set up…
editor-title = Set up a position
editor-erase = Erase
editor-clear = Clear the board
editor-analyse = Analyse this
editor-empty = An empty board
editor-help = Choose a colour, and pick the cells that hold its discs. Red is whoever moved first.
editor-to-move = { color-title } is to move
editor-won = { color-title } has won
editor-impossible = No game looks like this
editor-floating = The disc in column { $column }, row { $row } is floating: the cell under it is empty.
editor-counts = Red has { $red } and yellow has { $yellow }. Red moves first, so it has as many discs as yellow, or one more.
editor-yellow-began = Red has { $red } and yellow has { $yellow }, but red moves first. Add a red disc, or swap the colours if yellow began.
editor-play-after-win = { color-title } has a winning line, and discs were dropped after that.
editor-both-have-a-line = Both sides have a winning line, but the first one ends the game.
editor-unreachable = The counts are right, but these discs cannot have been dropped by turns with red first. If yellow began, swap the colours.

## The review.

key-moments = KEY MOMENTS
find-better-move = Find a better move
show-me = Show me
try-to-defend = Try to defend
lesson-link = Lesson: { $title }
move-caption = Move { $number }
moment-caption = Move { $number } · { $title }
line-caption = Best play · { $shown } of { $moves }
defence-caption = You defend with { color-noun }
defence-headline = Can you stop { color-noun }?
defence-detail =
    { $discs ->
        [1] Pick any column. The computer plays { color-noun }, and needs only one more disc.
       *[other] Pick any column. The computer plays { color-noun }, and needs at most { $discs } more discs.
    }
defence-over = The trap has closed
defence-over-detail = No defence stops { color-noun } from there.
defence-decided-at = It was decided at move { $number }.
defend-again = Try another defence
review-working-detail = The first key moment will be on the board in a moment.
review-standing = For { color-noun }: { $standing }
show-better-line = Better line
review-start = The start
review-start-detail = Step with ← and →, or try a move on the board.
review-played = { color-title }’s { $column }: { $grade }
percent = { $percent }%
your-accuracy = Your accuracy
accuracy-of = { $name }’s accuracy

## For a screen reader.

spoken-columns = From the bottom. { $columns }
spoken-column =
    { $count ->
        [0] Column { $column }: empty.
       *[other] Column { $column }: { $discs }.
    }
spoken-drop = { color-title } plays column { $column }, row { $row }.
spoken-value = Column { $column } for { color-noun }: { $value }
spoken-coming-move = To come, { $number }: { color-noun } in column { $column }, row { $row }
spoken-editor-disc = Column { $column }, row { $row }: { color-noun }
spoken-editor-empty = Column { $column }, row { $row }: empty
spoken-marked-cell = Marked: column { $column }, row { $row }
spoken-grade = Move { $number } is graded { $grade }
spoken-speech = { $name } says: { $words }
