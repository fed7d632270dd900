### Choosing a Connect Four board, and how a game on it begins.

board-heading = Board
board-and-start = Board and start
board-choice = Board: { $board }
board-with-line = { $size }, { line-length } in a line
board-with-start =
    { $start ->
        [swap] { $board }, swap
       *[fair] { $board }, fair start
    }
board-small = Small
board-classic = Classic
board-roomy = Roomy
board-large = Large
board-five = Five
board-columns = Columns
board-rows = Rows
board-line = In a line to win
best-play-wins =
    { $color ->
        [red] From the empty board red, who starts, wins with best play.
       *[yellow] From the empty board yellow, who moves second, wins with best play.
    }
best-play-draws = With best play this board is a draw.
best-play-unknown = The game does not know who wins on this board with best play.
start-heading = How the game begins
start-usual = Usual
start-swap = Swap
start-fair = Fair start
start-usual-meaning = Red begins on the empty board.
start-swap-meaning = One player places the first three discs, and the other then chooses a colour.
start-fair-meaning = A few discs are placed at random, so that best play is a draw.
no-fair-start = This board has no fair start, because none can be proved quickly.
fair-start-detail = These discs are placed at random. With best play from here, nobody wins.
swap-places =
    { $who ->
        [you] You place three discs
       *[other] { $name } places three discs
    }
swap-places-detail =
    { $who ->
        [you] Red, yellow, red. Then you choose your colour.
       *[other] Red, yellow, red. Then { $name } chooses a colour, so keep it even.
    }
swap-chooses =
    { $who ->
        [you] Choose your colour
       *[other] { $name } chooses a colour
    }
swap-chooses-detail = Red has two discs, and yellow moves next.
take-color =
    { $color ->
        [red] Take red
       *[yellow] Take yellow
    }
swap-done =
    { $who ->
        [you] You play { color-noun }
       *[other] { $name } plays { color-noun }
    }
swap-done-detail = { $other }. Yellow moves next.
swap-placer = Places three discs
swap-chooser = Chooses a colour
change-places = Change places
