### Opponents, ratings, stars, today's tasks and the player's progress.

## The opponents.

opponents = Opponents
who-will-you-play = Who will you play?
two-at-this-screen = Two at this screen
character-and-level = { $name } · { $level }
next-opponent-tag = NEXT
opponent-rating = { $name } is rated { $points } on our own scale.
you-start = You start
opponent-starts = { $name } starts
star-rules = One star for a win, two with no help, three if you also move second.
star-rules-perfect = Move first: one star for a win, two with no help, three for three such wins.
rated-coach-off = The game is rated, unless you undo or take other help.
rated-near-dangers = The game is rated. The coach counts as help only once it has spoken.
rated-not = This coach counts as help, so the game is not rated.
rated-only-classic = Only the classic game counts for your rating and stars. This one has records of its own.

## Whether a game is rated. Each cost stands in small type under the label of a narrow button.

game-rated = Rated game
game-not-rated = Not rated
game-rated-if-lost = Rated only if you lose
game-rated-already = Already rated
cost-rating = unrates game
cost-rated-loss = counts as a loss
cost-points = costs points
cost-star = costs a star
cost-stars = costs stars
cost-help = counts as help
forfeit-question = Count this game as a loss?
forfeit-by-leaving = Your rated game is lost within three moves. If you start another game, it is rated as a loss.
forfeit-by-undo = This rated game is lost within three moves. If you take a move back, it is rated as a loss.
forfeit-anyway = Yes, count it

## The end of a game against a level.

ending-first-win = A first win!
ending-new-star = A new star!
ending-beaten = You beat { $name }!
ending-feat = Few players do this
ending-draw = A draw with { $name }
ending-draw-detail = Nobody completed a line.
ending-loss = { $name } won this one
ending-loss-detail = The review goes through it move by move.
ending-aided = With help, it is not rated.
play-opponent = Play { $name }
next-star-unaided = Next star: win with no help.
next-star-unaided-first = Next star: move first, and win with no help.
next-star-second = Next star: win moving second, with no help.
next-star-three-wins = Next star: three wins with no help, moving first.
rated-as-loss-notice = That game was lost within three moves, so it is rated as a loss.

## Ratings and stars.

rating-none = No rating yet
rating-provisional = Rating about { $points }
rating-settled = Rating { $points }
rating-rose = Your rating is up { $change }, to { $points }.
rating-fell = Your rating is down { $change }, to { $points }.
rating-stayed = Your rating stays at { $points }.
stars-earned = { $stars } of 3 stars
star-count =
    { $stars ->
        [0] No stars yet
        [one] { $stars } star
       *[other] { $stars } stars
    }

## The ways to pick a puzzle.

for-you = For you
rated-puzzle-caption = { $difficulty } · { $rating }
first-try-counts = Only the first try counts.
by-difficulty = By difficulty
by-difficulty-detail = From warm-up to fiendish
by-idea = By idea
by-idea-detail = Practise one trick
idea-count = { $count } ideas
about-four = Four at once
about-four-detail = Spot the winning column
about-two-threats = Two threats
about-two-threats-detail = Only one can be blocked
about-stacked = Stacked threats
about-stacked-detail = One right above the other
about-zugzwang = No safe move
about-zugzwang-detail = Leave only bad columns
about-defence = The only defence
about-defence-detail = One column saves you

## The dailies.

daily-solved = ✓ Solved
daily-star-rules = Three stars are for a first try with no hint.
streak =
    { $days ->
        [0] No streak yet
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
past-dailies = Past dailies
past-dailies-detail = Play any that you missed
previous-month = Previous month
next-month = Next month
calendar-note = Pick any day. Only today’s puzzle adds to your streak.
shared-daily-title = { app-title } · { $game } · { $date } { $year }
shared-daily-streak = 🔥 { $days } days in a row

## The player's own mistakes.

your-mistakes = Your mistakes
mistakes-due =
    { $count ->
        [0] None today
       *[other] { $count } to retry
    }
no-mistakes-notice = Nothing to retry today. A slip from one of your games comes back here the next day, as a puzzle.
mistake-returns =
    { $days ->
        [one] You will see this one again tomorrow.
       *[other] You will see this one again in { $days } days.
    }
mistake-learnt = You have learnt this one, and it will not come back.

## Progress.

rating-note = From games against the computer with no help. The scale is our own.
rating-graph-empty = Finish a game against the computer, and your rating appears here.
spoken-rating-graph = Graph of your rating. Rated games: { $results }
fact-stars = Stars
stars-of = { $stars } of { $count }
fact-oversight = Most common slip
habit-and-times =
    { $times ->
        [1] { $habit }, in 1 game
       *[other] { $habit }, in { $times } games
    }
often-missed-win = Missing a win
often-missed-block = Missing a block
often-played-under = Playing under a threat
often-missed-trap = Missing a trap
often-allowed-trap = Walking into a trap
previous-board = Previous board
next-board = Next board
best-scores-note = Fewest pegs left, by starting hole.
spoken-best-from = Your best from { $hole }: { $pegs }
