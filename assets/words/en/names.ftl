### The names of things.

game-four = Connect Four
game-pegs = Peg Solitaire

## A side in Connect Four. Other messages use these, with their own $color.

color-noun =
    { $color ->
        [red] red
       *[yellow] yellow
    }
color-title =
    { $color ->
        [red] Red
       *[yellow] Yellow
    }

## Players who have typed no name.

seat-you = You
seat-numbered = Player { $number }

## The computer's levels.

level-random = Random
level-gentle = Gentle
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-perfect = Perfect
character-random = Dice
character-gentle = Rabbit
character-beginner = Chick
character-easy = Frog
character-medium = Fox
character-hard = Bear
character-expert = Owl
character-perfect = Gem

level-description-random = Drops its discs anywhere.
level-description-gentle = For a small child: it often overlooks a threat.
level-description-beginner = Takes a win and blocks yours, but has no plan.
level-description-easy = Plays sensibly, but walks into traps.
level-description-medium = Sees simple traps, and sets its own.
level-description-hard = Plans far ahead, and punishes a slip.
level-description-expert = Knows its openings, and rarely lets a win go.
level-description-perfect = Never errs. If it starts, it wins.
level-strongest = Strongest
level-description-no-book = Looks deep, and rarely lets a win go.
level-description-strongest = Never errs once it can see to the end of the game.

## Peg boards, and the traditional figures of the English one.

board-french = French
board-wiegleb = Wiegleb
board-asymmetric = Asymmetric
board-english = English
board-diamond = Diamond
board-triangle = Triangle
board-triangle21 = Triangle 21
board-triangle28 = Triangle 28
board-square36 = Square 36
board-hexagon37 = Hexagon
board-custom = Custom
board-custom-triangular = Custom triangular
figure-cross = Cross
figure-plus = Plus
figure-fireplace = Fireplace
figure-pyramid = Pyramid
figure-arrow = Arrow
figure-diamond = Diamond

## The difficulties of puzzles.

difficulty-1 = Warm-up
difficulty-2 = Easy
difficulty-3 = Medium
difficulty-4 = Hard
difficulty-5 = Fiendish

## Dates. $month counts from 1.

date-day = { $day } { month-name }
date-today = today
date-yesterday = yesterday
date-moment = { $day } { month-short } { $year }, { $time }
date-with-weekday = { weekday-name } { $day } { month-name }
date-month = { month-name } { $year }
# $weekday counts from 1 for Monday.
weekday-name =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-initial =
    { $weekday ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }
month-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
