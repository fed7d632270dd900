### What the Connect Four coach says, in the window and in the terminal.

column-full = Column { $column } is full.
no-such-column = This board has no column { $column }.
game-already-over = The game is already over.

## How a game ends with best play. $discs counts the winner's.

forecast-win = Win in { $discs }
forecast-draw = Draw
forecast-loss = Lose in { $discs }

## Hints: a headline, and a sentence to follow it.

remark = { $headline }. { $detail }
idea-win-now = You can win now
idea-block = You must block
idea-two-threats = Make two threats
idea-stop-two-threats = Watch out for a trap
idea-not-under = Do not play under a threat
idea-win = You can force a win
idea-win-detail =
    { $columns ->
        [1] Only one column wins, in { $discs } at best.
        [every] Every column wins, in { $discs } at best.
       *[other] { $columns } columns win, in { $discs } at best.
    }
idea-draw = You can hold a draw
idea-draw-detail =
    { $columns ->
        [1] Only one column keeps it.
        [every] Every column keeps it.
       *[other] { $columns } columns keep it.
    }
idea-loss = Hold out
idea-loss-detail = Best play beats you in { $discs }, so make it last.

## A move that made the outcome worse.

slip-win-to-draw = You could force a win. Now best play is a draw.
slip-win-to-loss = You could force a win. Now your opponent can.
slip-draw-to-loss = You could hold a draw. Now your opponent can force a win.

## The review.

grade-best = best
grade-good = good
grade-oversight = oversight
grade-mistake = mistake
grade-blunder = blunder
graded-win = Win in { $discs }.
graded-draw = Draw.
graded-loss = Lose in { $discs }.
graded-missed-win = There was a win in { $best }.
value-unknown = Unknown
summary-unknown = Up to move { $number }, the game was too deep to grade in the time allowed. Oversights are still shown.
refutation-unknown = Column { $played } does not reach the goal.
graded-slower-win = Still a win, but in { $played } instead of { $best }.
graded-faster-loss = Lost already, but now in { $played } instead of { $best }.
graded-win-to-draw = Draw instead of win in { $best }.
graded-win-to-loss = Lose in { $played } instead of win in { $best }.
graded-draw-to-loss = Lose in { $played } instead of draw.
better-move = Better: { $column }.
better-line = Better: { $column }, then { $rest }.
color-accuracy = { color-title }’s accuracy: { $percent }%
summary-no-moves = No move has been made.
summary-no-slip = Nobody slipped: every move kept the outcome of the first.
summary-win-to-draw = At move { $number }, { color-title }’s column { $column } turned a win into a draw.
summary-win-to-loss = At move { $number }, { color-title }’s column { $column } turned a win into a loss.
summary-draw-to-loss = At move { $number }, { color-title }’s column { $column } turned a draw into a loss.
summary-missed-win = No move changed the outcome in theory, but at move { $number }, { color-title }’s column { $column } missed a win.
summary-missed-block = No move changed the outcome in theory, but at move { $number }, { color-title }’s column { $column } missed a block.
summary-played-under = No move changed the outcome in theory, but at move { $number }, { color-title }’s column { $column } went under a threat.
summary-missed-trap = No move changed the outcome in theory, but at move { $number }, { color-title }’s column { $column } missed a trap.
summary-allowed-trap = No move changed the outcome in theory, but at move { $number }, { color-title }’s column { $column } allowed a trap.

## Key moments and near dangers. $who is "you" for the listener, and otherwise $name is used.

mover-title =
    { $who ->
        [you] You
       *[other] { $name }
    }
moment-missed-win = { mover-title } missed a win
moment-missed-block = { mover-title } missed a block
moment-played-under = { mover-title } played under a threat
moment-missed-trap = { mover-title } missed a trap
moment-allowed-trap = { mover-title } allowed a trap
moment-win-to-draw = { mover-title } let a win slip
moment-win-to-loss = { mover-title } turned a win into a loss
moment-draw-to-loss = { mover-title } let a draw slip
moment-quicker-loss = { mover-title } could have held out longer
moment-only-winning-move = { mover-title } found the only winning move
moment-only-drawing-move = { mover-title } found the only saving move
praise-only-winning-move = Column { $column } keeps the win. After any other column it is gone.
praise-only-drawing-move = Column { $column } holds the draw. Every other column loses.

## Threats and reasons. $played is the move in question, $first the winner's first, and $discs
## counts the winner's. $who and $name are the winner, but in ending-zugzwang the loser.

line-direction =
    { $direction ->
        [across] across
        [upward] upward
       *[slanting] on a slant
    }
# How many discs in a line win, within a sentence.
line-length =
    { $length ->
        [3] three
       *[4] four
        [5] five
        [6] six
    }
in-a-line =
    { $length ->
        [3] Three
       *[4] Four
        [5] Five
        [6] Six
    } in a line
threat-description =
    { $parity ->
        [odd] { color-title } has a threat in column { $column }, row { $row }: an odd row.
       *[even] { color-title } has a threat in column { $column }, row { $row }: an even row.
    }
reason-title-four = { in-a-line }
reason-title-unblocked = A threat left open
reason-title-under = Under a threat
reason-title-two-threats = Two threats at once
reason-title-stacked-threats = Stacked threats
reason-title-zugzwang = No safe move left
reason-title-deep = { $idea }, in the end
reason-four =
    { $who ->
        [you] You can make { line-length } { line-direction } in column { $column }, row { $row }.
       *[other] { $name } can make { line-length } { line-direction } in column { $column }, row { $row }.
    }
reason-unblocked =
    { $who ->
        [you] You need only column { $column }, row { $row } to make { line-length } { line-direction }. Column { $played } leaves that cell open.
       *[other] { $name } needs only column { $column }, row { $row } to make { line-length } { line-direction }. Column { $played } leaves that cell open.
    }
reason-under =
    { $who ->
        [you] You have a threat in column { $column }, row { $row }. After a disc right under it, you can play on top and make { line-length } { line-direction }.
       *[other] { $name } has a threat in column { $column }, row { $row }. After a disc right under it, { $name } can play on top and make { line-length } { line-direction }.
    }
reason-trap-open =
    { $who ->
        [you] You can play column { $first }.
       *[other] { $name } can play column { $first }.
    }
reason-trap-allowed =
    { $who ->
        [you] After column { $played }, you can play column { $first }.
       *[other] After column { $played }, { $name } can play column { $first }.
    }
reason-win-open =
    { $who ->
        [you] You can force a win in { $discs }, starting with column { $first }.
       *[other] { $name } can force a win in { $discs }, starting with column { $first }.
    }
reason-win-allowed =
    { $who ->
        [you] After column { $played }, you can force a win in { $discs }, starting with column { $first }.
       *[other] After column { $played }, { $name } can force a win in { $discs }, starting with column { $first }.
    }
reason-deep-win-open =
    { $who ->
        [you] The reason lies deep: you can force a win in { $discs }, starting with column { $first }.
       *[other] The reason lies deep: { $name } can force a win in { $discs }, starting with column { $first }.
    }
reason-deep-win-allowed =
    { $who ->
        [you] The reason lies deep: after column { $played }, you can force a win in { $discs }.
       *[other] The reason lies deep: after column { $played }, { $name } can force a win in { $discs }.
    }
reason-key-threat =
    { $turns ->
        [0] The threat to watch is then on the board, in column { $column }, row { $row }.
        [1] The threat to watch comes with the next move, in column { $column }, row { $row }.
       *[other] The threat to watch takes { $turns } turns to make, in column { $column }, row { $row }.
    }

## How a win ends. $when is "now" after the winner's first move, and "always" if every defence was
## proved to end that way.

ending-two-threats =
    { $when ->
        [now] Then two threats are open at once: column { $column }, row { $row } and column { $other_column }, row { $other_row }. Only one can be blocked.
        [always] It ends with two threats at once: column { $column }, row { $row } and column { $other_column }, row { $other_row }.
       *[best-defence] With the best defence, it ends with two threats at once: column { $column }, row { $row } and column { $other_column }, row { $other_row }.
    }
ending-stacked-threats =
    { $when ->
        [now] Then two threats are stacked in column { $column }. Blocking row { $lower } opens row { $upper }.
        [always] It ends with two threats stacked in column { $column }: blocking row { $lower } opens row { $upper }.
       *[best-defence] With the best defence, it ends with two threats stacked in column { $column }: blocking row { $lower } opens row { $upper }.
    }
ending-zugzwang =
    { $when ->
        [now]
            { $who ->
                [you] Then you have no safe move, and must play under a threat: column { $column }, row { $row }.
               *[other] Then { $name } has no safe move, and must play under a threat: column { $column }, row { $row }.
            }
        [always]
            { $who ->
                [you] You run out of safe moves, and must play under a threat: column { $column }, row { $row }.
               *[other] { $name } runs out of safe moves, and must play under a threat: column { $column }, row { $row }.
            }
       *[best-defence]
            { $who ->
                [you] With the best defence, you run out of safe moves and must play under a threat: column { $column }, row { $row }.
               *[other] With the best defence, { $name } runs out of safe moves and must play under a threat: column { $column }, row { $row }.
            }
    }
plan-wins =
    { $who ->
        [you] Answer every move on top of it, and you get the cells in your colour. That wins.
       *[other] By answering every move on top of it, { $name } gets the cells in that colour, and wins.
    }
plan-draws =
    { $who ->
        [you] Answer every move on top of it, and you get the cells in your colour. You cannot lose that way.
       *[other] By answering every move on top of it, { $name } gets the cells in that colour, and cannot lose.
    }
plan-pairs = Where two cells are joined, a move in one is answered in the other instead.
row-rule =
    { $color ->
        [red] That is an odd row, which red gets when the board fills up.
       *[yellow] That is an even row, which yellow gets when the board fills up.
    }

## Hints that say why: a headline, a clue that keeps the column back, and then the answer.
## $best is the column to play, and $column and $row are a threat's. $line is the moves to that
## threat, of which its owner makes $turns.

advice-block-is-not-enough = One block is not enough
advice-no-safe-move = No safe move is left
advice-trap = Set a trap
advice-trap-coming = A trap is closing
advice-make-winning-threat = Make the threat that wins
advice-keeps-threat = Keep your threat for later
advice-forces-block = Force a block
advice-makes-threat = Make a threat for later
advice-stops-threat = Stop a threat before it is made
advice-builds-threat = Build toward a threat
advice-their-threat = Watch your opponent’s line
outlook-win =
    { $columns ->
        [1] Only one column forces a win, in { $discs } turns.
        [every] Every column forces a win, the best in { $discs } turns.
       *[other] Any of { $columns } columns forces a win, the best in { $discs } turns.
    }
outlook-loss = Best play beats you in { $discs } turns.
outlook-draw =
    { $columns ->
        [1] Only one column holds the draw.
        [every] Every column holds the draw.
       *[other] Any of { $columns } columns holds the draw.
    }
clue-win-now = One more disc makes { line-length } { line-direction }.
clue-block = Your opponent is about to make { line-length } { line-direction }.
clue-facing-two-threats = Your opponent has two threats at once, and you can block only one.
clue-facing-stack = Your opponent has two threats, one on top of the other. Blocking the lower one opens the upper one.
clue-no-safe-move = Every move that is left goes right under one of your opponent’s threats.
clue-two-threats = One move gives you two ways to win, and only one can be blocked. One of them runs { line-direction }.
clue-stack = One move gives you two threats, one on top of the other. The lower one is in row { $row }.
clue-zugzwang = After the right move, your opponent can only play under a threat of yours.
clue-forcing-trap = You can win in { $discs } turns. Begin with a threat that must be blocked, and aim for { line-length } { line-direction } through row { $row }.
clue-quiet-trap = You can win in { $discs } turns. Begin with a quiet move that needs no block, and aim for { line-length } { line-direction } through row { $row }.
clue-waiting-trap = You can win in { $discs } turns. Count the safe moves, and leave your opponent to play under a threat in row { $row }.
clue-trap-coming = Your opponent can force a win in { $discs } turns, with a threat { line-direction } in row { $row }. Hold out as long as you can.
clue-stops-trap = After a careless move, your opponent wins in { $discs } turns. Look at their line { line-direction }, through row { $row }.
clue-make-winning-threat = You can make a threat { line-direction } in row { $row }. With best play, it can decide the game.
clue-keep-winning-threat = You have a threat { line-direction } in row { $row }. With best play, it can decide the game.
clue-forces-block = You can make a threat { line-direction } in row { $row }, which must be blocked at once.
clue-makes-threat = You can make a threat { line-direction } in row { $row }, where no disc can reach it yet.
clue-stops-threat = Your opponent has two discs in a line { line-direction }. A third would make a threat in row { $row }, so play where the third would go.
clue-not-under = Your opponent has a threat in column { $column }, row { $row }. After a disc right under it, they can play on top and make { line-length }.
clue-keeps-threat = You have a threat in column { $column }, row { $row }. If you fill the cell under it, your opponent can block it.
clue-most-lines = Look for the move that is part of the most lines of { line-length } that you can still make. Here that is { $lines } lines.
clue-long-win = With best play, you can make the deciding threat in { $turns } turns, { line-direction } in row { $row }.
clue-long-loss =
    { $turns ->
        [0] With best play, your opponent’s threat { line-direction } in row { $row } can decide the game.
        [1] Your opponent’s next move can make the deciding threat, { line-direction } in row { $row }.
       *[other] With best play, your opponent can make the deciding threat in { $turns } turns, { line-direction } in row { $row }.
    }
clue-avoids-loss = A wrong move can lose in { $discs } turns, to a threat { line-direction } in row { $row }.
clue-only-value = With best play, every move that is left draws.
answer-win-now = Column { $best } makes { line-length } { line-direction }.
answer-block = Column { $best } blocks the threat in row { $row }.
answer-block-is-not-enough = Column { $best } blocks one threat. Your opponent may still miss the other.
answer-no-safe-move = Column { $best } is no worse than any other. Your opponent may still miss the win.
answer-holds-out = Column { $best } holds out longest.
answer-try = Try column { $best }.
answer-unproved = It looks best, but that is not proved.
answer-holds-draw = Column { $best } holds the draw.
answer-wins =
    { $columns ->
        [1] Column { $best } is the only win.
       *[other] Column { $best } wins soonest.
    }
answer-stops-trap = If you play column { $best }, your opponent has no win in { $discs }.
answer-makes-winning-threat = Column { $best } makes a threat in column { $column }, row { $row }.
answer-keeps-winning-threat = It keeps your threat in column { $column }, row { $row }.
answer-forces-block = Column { $best } makes a threat in column { $column }, row { $row }, and your opponent must block it.
answer-makes-threat = Column { $best } makes a threat in column { $column }, row { $row }. Your opponent must then keep out of the cell under it.
answer-stops-threat = Column { $best } takes the cell that would give your opponent a threat in column { $column }, row { $row }.
answer-not-under = Column { $best } leaves the threat in column { $column }, row { $row } out of your opponent’s reach.
answer-keeps-threat = Column { $best } leaves your threat in column { $column }, row { $row } standing.
answer-line = The moves of both sides up to that threat: { $line }.
answer-long-win = After { $turns } turns of best play, you can have a threat in column { $column }, row { $row }.
answer-long-loss = Column { $best } holds out longest. After { $turns } turns of best play, your opponent can have a threat in column { $column }, row { $row }.
answer-near-win = Best play can go { $line }, and then you have a threat in column { $column }, row { $row }.
answer-near-loss =
    { $turns ->
        [0] Column { $best } holds out longest against the threat in column { $column }, row { $row }.
       *[other] Column { $best } holds out longest. Best play can go { $line }, and then your opponent has a threat in column { $column }, row { $row }.
    }

## Puzzles, and mistakes to retry.

four-puzzle-range = Win in { $least } to { $most }
four-puzzle-prompt = You are { color-noun }. Only one column wins, against any defence.
four-puzzle-prompt-at-once = You are { color-noun }. Only one column wins at once.
four-puzzle-praise = No defence could have stopped that.
four-defence = Find the only defence
four-defence-prompt = You are { color-noun }. Every column but one loses within three moves.
four-defence-praise = Any other column would have lost.
four-retry-prompt = { color-title } played column { $column } at move { $number }. Find a better one.
four-retry-draw = Hold the draw
four-retry-draw-praise = That column holds the draw.
four-retry-win = Keep the win
four-retry-win-praise = That column keeps the win.
four-retry-last = Hold out longer
four-retry-last-praise = That column holds out longer.
four-retry-four = Make { line-length }
four-retry-four-praise = That is { line-length } in a line. Look for your own win first.
four-retry-block = Find the block
four-retry-block-praise = That threat is blocked, but another may follow. After each of their moves, ask what it threatens.
four-retry-under = Stay out from under the threat
four-retry-under-praise = That leaves the threat out of reach. Look one cell above where your disc lands.
four-retry-trap = Win in 2
four-retry-escape = Stop the trap
four-retry-escape-praise = Now your opponent has no win in 2.
puzzle-idea-four = The idea: four in a line.
puzzle-idea-two-threats = The idea: two threats at once. Only one could be blocked.
puzzle-idea-stacked-threats = The idea: stacked threats. Blocking the lower one opened the upper one.
puzzle-idea-zugzwang = The idea: leave no safe move. Your opponent had to play under a threat.
refutation-loss =
    { $discs ->
        [1] After column { $played }, { color-noun } wins at once with { $reply }.
       *[other] After column { $played }, { color-noun } answers with { $reply } and can force a win in { $discs }.
    }
refutation-draw = After column { $played }, { color-noun } answers with { $reply } and can hold a draw.
refutation-slow-win = After column { $played }, { color-noun } answers with { $reply }, and your win comes too late.
refutation-board-full = After column { $played }, the board is full and nobody has won.
