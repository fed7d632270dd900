### What a Connect Four move does on the board. Hints and the story share these.

## A hint's headline.

advice-waits = Play a waiting move
advice-joins = Build on a disc of yours
advice-cuts = Get in your opponent’s way
advice-opens-lines = Keep many lines open

## Clues, which name no column. $row is a threat's or a disc's.

look-breaks = Look for a move that breaks your opponent’s line { line-direction }.
look-undercuts = Look for a threat of your own, lower in the same column than your opponent’s.
look-makes-threat = Look for a move that makes a threat { line-direction } in row { $row }.
look-stops-threat = Look for a move that stops a threat { line-direction } in row { $row } before it is made.
look-forces-block = Look for a threat { line-direction } that must be blocked at once.
look-waits = Leave the threats as they are, and count the spare cells. There { $spare ->
        [1] is one
       *[other] are { $spare }
    } left to wait in.
look-joins = Your disc in row { $row } has room for { line-length } { line-direction }. Add to it.
look-cuts = Your opponent’s disc in row { $row } has room for { line-length } { line-direction }. Step into that line.
look-opens-lines =
    { $lines ->
        [0] Look for a move that only uses up a turn.
        [1] Look for a cell in a line of { line-length } that you can still make.
       *[other] Look for a cell that is part of { $lines } lines of { line-length } that you can still make.
    }
look-shuts-lines = Look for a cell that your opponent could use for { $lines } lines of { line-length }, and take it first.

## Each follows a sentence that names the move.

effect-blocks = It blocks the threat in column { $column }, row { $row }.
effect-breaks = It breaks the line { line-direction } that won the game.
effect-undercuts = It makes a threat in column { $column }, row { $row }, below the other side’s, so it comes first.
effect-makes-threat = It makes a threat { line-direction } in column { $column }, row { $row }.
effect-stops-threat = It takes the cell that would give the other side a threat in column { $column }, row { $row }.
effect-forces-block = It forces a block in column { $column }, row { $row }.
effect-waits = It is a waiting move, which opens no threat.
effect-joins = It joins the disc in column { $column }, row { $row } in a line { line-direction } that is still open.
effect-cuts = It cuts off a line { line-direction } from the other side’s disc in column { $column }, row { $row }.
effect-opens-lines =
    { $lines ->
        [0] It only uses up a turn.
        [1] Its cell is part of one line of { line-length } that is still open.
       *[other] Its cell is part of { $lines } lines of { line-length } that are still open.
    }
effect-shuts-lines = It spoils { $lines } lines of { line-length } that the other side could still make.
effect-more-lines = More open lines of { line-length } run through its cell than through the one played: { $lines } against { $fewer }.
