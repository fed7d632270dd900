use super::Console;
use crate::{
    players::{
        Ending, PlayError, Player,
        turns::{Turn, play_out_watched},
    },
    rules::{Game, Rules, text},
};

/// Plays `game` out, with the board drawn at the start and after every change.
pub(super) fn narrate<R: Rules>(
    console: &Console,
    game: &mut Game<R>,
    players: &mut [&mut dyn Player<R>],
    draw: impl Fn(&R) -> String,
    name_move: impl Fn(R::Move) -> String,
) -> Result<Ending, PlayError> {
    console.say(draw(game.position()))?;
    play_out_watched(game, players, |game, player, turn| {
        match turn {
            Turn::Refused(refusal) => return console.say(text::sentence(refusal)),
            Turn::NothingToUndo => return console.say("There is nothing to undo."),
            Turn::Moved(played) if !player.is_human() => {
                console.say(format_args!("{} plays {}.", player.name(), name_move(played)))?;
            }
            Turn::Moved(_) | Turn::Undone => {}
        }
        console.say(draw(game.position()))
    })
}
