### What both games show round the board.

## Buttons and words that many screens have.

back = ‹ Back
back-to-menu = ‹ Menu
menu = Menu
close = Close
done = Done
cancel = Cancel
settings = Settings
how-to-play = How to play
analyse = Analyse
name-placeholder = Name
thinking = Still thinking…
thinking-detail = The answer is on its way.

## The header and the panel.

share = Share…
share-name = Share
more-name = Share, settings and help
new-game = New game
new-game-notice = New game. Undo brings the last one back.
earlier-game-notice = This is your game from before. Redo returns to the new one.
already-on-board-notice = That is the game on the board, with no new move.
play-again = Play again
undo = Undo
redo = Redo
coach = Coach
coach-off = Coach: off
coach-on = Coach: on
hint = Hint
hint-where = Where?
pause = Pause
resume = Resume
pause-name = Pause or resume
step = Step
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
moves-heading = MOVES
moves-none = None yet.
move-in-list = Move { $number }: { $name }

## The review.

review = Review
review-graph = Graph of the game
review-working = Looking at every move…
review-turning-point = Go to the turning point
review-previous = Previous move
review-next = Next move
review-back-to-game = Back to the game
retry = Retry
retry-mistakes = Retry my mistakes

## Sharing.

share-heading = This game as one line
copy = Copy
paste-another = Paste another
save-to-file = Save to a file…
open-file = Open a file…
game-copied = The game is copied.
share-daily-heading = How this daily went
share-daily-detail = Copy gives a few lines of emoji for your friends. They tell your slips and hints, and nothing of the solution.
share-result = Share my result
result-copied = Your result is copied.
nothing-pasted = Nothing was pasted: { $cause }.

## For a screen reader.

spoken-board = { $game } board. { $pieces }
spoken-start = The start.
spoken-move = Move { $number }: { $sentence }
spoken-game-over = { $last_move } Game over: { $result }.
