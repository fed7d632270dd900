### What each of the computer's characters says during a game. $level is the level's id.
### A line has about 35 letters at most, and never says who is ahead or what to play.

says-hello =
    { $level ->
        [random] Let’s roll!
        [gentle] Hello! Will you play with me?
        [beginner] Peep! I have been practising.
        [easy] Hop in. The water is fine.
        [medium] Welcome. Mind your step.
        [hard] Sit down. I am in no hurry.
        [expert] Good evening. Shall we begin?
       *[perfect] I am ready when you are.
    }
says-opening =
    { $level ->
        [random] Eeny, meeny, miny… that one!
        [gentle] I like the sound they make!
        [beginner] Is this how you do it?
        [easy] One hop at a time.
        [medium] A quiet start. I like those.
        [hard] A good house needs a good floor.
        [expert] I have read about games like this.
       *[perfect] Every disc has its place.
    }
says-middle =
    { $level ->
        [random] No plan. Just luck!
        [gentle] Look how tall it is getting!
        [beginner] So many discs to look at!
        [easy] This pond is filling up.
        [medium] A fox never tells its plans.
        [hard] Slow and steady.
        [expert] Hoo! Much to think about.
       *[perfect] I see many paths from here.
    }
says-late =
    { $level ->
        [random] Still rolling!
        [gentle] What a long game! Carrot break?
        [beginner] My little wings are tired.
        [easy] Not many lily pads left.
        [medium] You are a hard one to catch.
        [hard] A long winter, this one.
        [expert] We have talked late into the night.
       *[perfect] The last cells are the clearest.
    }
# It has just blocked a win of the player's.
says-blocked =
    { $level ->
        [random] Oops, was that your spot?
        [gentle] Oh! Did I get in your way?
        [beginner] Peep! I saw that one!
        [easy] Ribbit. Not there!
        [medium] Nice try.
        [hard] Not in my forest.
        [expert] I saw that coming.
       *[perfect] That way is closed.
    }
# The player has just blocked a win of its own.
says-thwarted =
    { $level ->
        [random] Was I about to win? Ha!
        [gentle] Oh, you found my spot!
        [beginner] Aw, that was my place!
        [easy] Splash! You stopped me.
        [medium] Sharp eyes!
        [hard] Hmph. Well blocked.
        [expert] Wisely done.
       *[perfect] Correct.
    }
# It has won.
says-won =
    { $level ->
        [random] Lucky roll!
        [gentle] I did it! Shall we play again?
        [beginner] Peep peep! All in a row!
        [easy] Ribbit! That one is mine.
        [medium] Got you! Another go?
        [hard] A good fight. Come back soon.
        [expert] A fine game. Let us look at it.
       *[perfect] Well fought. Try me again.
    }
# It has lost.
says-lost =
    { $level ->
        [random] You win! Roll again?
        [gentle] You won! Hooray for you!
        [beginner] You are so good at this!
        [easy] You leapt right past me!
        [medium] Outfoxed! Well played.
        [hard] You are stronger than a bear.
        [expert] You have taught me something.
       *[perfect] Flawless. I salute you.
    }
says-draw =
    { $level ->
        [random] Full up! What are the odds?
        [gentle] We filled it all up together!
        [beginner] Nobody won? Again, again!
        [easy] The pond is full. A draw!
        [medium] Neither of us fell for it.
        [hard] Two strong players. A draw.
        [expert] A well-balanced game.
       *[perfect] A perfect balance.
    }
