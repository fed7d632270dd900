### The story of a Connect Four game. $who is "you" for the listener, and otherwise $name is used.

grade-defence = defence
nothing-at-stake = Nothing at stake
summary-kept-win = { color-title } could force a win from the start, and never let it go.

## Captions. $earlier is one number, or several with commas.

story-start = The start
story-moves = Moves { $earlier } and { $last }
story-end = The end

## Headlines. $color is the threat's owner.

story-left-opening =
    { $who ->
        [you] You left your opening
       *[other] { $name } left the opening
    }
story-last-chance = The last chance to break the line
story-blocks = { mover-title } had to block
story-threat-at-start = A threat is already waiting
story-threat = { mover-title } made a threat for later
story-row-threat =
    { $color ->
        [red] { mover-title } made a threat on an odd row
       *[yellow] { mover-title } made a threat on an even row
    }
story-undercuts = { mover-title } undercut a threat
story-held = A threat came to nothing
story-no-safe-move = { mover-title } ran out of safe moves
story-full = The board filled up
story-unfinished = The game stops here

## One move. $played is its column, and $best the better one.

story-not-the-opening = Column { $played } is not the opening’s move.
story-opening-plays = The opening plays column { $best }.
story-no-harm = This move did no harm.
story-avoids-it = Column { $best } avoids that.
story-standing-unknown = Who can force a win from here is not known.
story-had-slipped = { $name } had slipped at move { $number }.
story-now-loses =
    { $who ->
        [you] After column { $played }, you can force a win in { $discs }.
       *[other] After column { $played }, { $name } can force a win in { $discs }.
    }
story-missed = A win in { $discs } was there, and column { $played } passed it by.
story-left-open = A line { line-direction } needed only one more disc, and column { $played } left its cell open.
story-went-under = Column { $played } opened the cell above it, in row { $row }, where one disc makes { line-length } { line-direction }.
story-gave-cell = That move gave away the cell above it, in row { $row }, which became part of the winning line.
story-spoilt-threat = That move went right under its own side’s threat in row { $row }, which could then be blocked.
story-best-defence = Against the best defence it would have taken { $discs }.
story-keeps-win = Column { $best } keeps the win.

## How the winning line was built. $number is a move's.

story-line =
    { $who ->
        [you] Your winning line ran { line-direction }, from column { $column }, row { $row } to column { $other_column }, row { $other_row }.
       *[other] { $name }’s winning line ran { line-direction }, from column { $column }, row { $row } to column { $other_column }, row { $other_row }.
    }
story-chance = The last chance to break it early was move { $number }, in column { $column }.
story-chance-here = Column { $column } would have broken it here.
story-chance-saves = That would have kept at least a draw.
story-chance-fails = But against best play, that loses too.
story-no-chance = None of its cells could be taken safely before it was a threat.

## Threats that wait. $color is the owner.

story-threat-place = It waits in column { $column }, row { $row }, to make { line-length } { line-direction }.
story-keep-out = The other side must keep out of the cell under it.
story-second-threat = A second one waits in column { $column }, row { $row }.
story-above = { color-title }’s own threat in column { $column }, row { $row } lies higher up, and the lower one comes first.
story-no-odd-threat = Red has no threat on an odd row to set against it.
story-odd-beats-even = Yellow’s threat on an even row is no match for it.
story-not-enough = That alone did not win: the game could still be saved.
story-held-detail =
    { $number ->
        [0] { color-title }’s threat in column { $column }, row { $row } had waited since the start, and was now blocked.
       *[other] { color-title }’s threat in column { $column }, row { $row } had waited since move { $number }, and was now blocked.
    }

## The end.

story-four = The last disc made { line-length } { line-direction } in column { $column }, row { $row }.
story-forced =
    { $count ->
        [1] Move { $numbers } was a forced block.
       *[other] These moves were forced blocks: { $numbers }.
    }
story-two-threats =
    { $number ->
        [0] From the start,
       *[other] After move { $number },
    } two threats were open: column { $column }, row { $row } and column { $other_column }, row { $other_row }. Only one could be blocked.
story-stacked-threats =
    { $number ->
        [0] From the start,
       *[other] After move { $number },
    } two threats were stacked in column { $column }. Blocking row { $row } opens row { $other_row }.
story-gave-up =
    { $who ->
        [you] At move { $number } you gave up your own threat in column { $column }, by playing under it.
       *[other] At move { $number } { $name } gave up a threat in column { $column }, by playing under it.
    }
story-ran-out = At move { $number }, every free column led under a threat. Column { $column } opened the winning cell in row { $row }.
story-blocks-made = Threats blocked: { $red } by red, and { $yellow } by yellow.
story-no-room =
    { $number ->
        [0] From the start, neither side had room for { line-length } in a line.
       *[other] After move { $number }, neither side had room for { line-length } in a line.
    }
story-standing =
    { $who ->
        [you] You can force a win in { $discs }.
       *[other] { $name } can force a win in { $discs }.
    }
story-standing-draw = With best play, it is a draw.

## What a game was lost to.

loss-cause =
    { $cause ->
        [oversight] An oversight
        [trap] A trap
        [stacked_threats] Stacked threats
        [odd_threat] An odd threat
        [even_threat] An even threat
        [undercut] An undercut threat
       *[opening] The opening
    }
loss-cause-commonest =
    { $cause ->
        [oversight] You lose most to oversights.
        [trap] You lose most to traps.
        [stacked_threats] You lose most to stacked threats.
        [odd_threat] You lose most to odd threats.
        [even_threat] You lose most to even threats.
        [undercut] You lose most when your threat is undercut.
       *[opening] You lose most in the opening.
    }
