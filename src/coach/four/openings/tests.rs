use super::*;
use crate::{
    coach::{
        four::goal::Refutation,
        task::{Judgement, Task, TaskRules},
    },
    rules::{
        Game, Rules,
        four::{Board, Color, Column, Forecast, Position},
    },
    solver::{Slice, four::Solver},
};

fn game(moves: &str) -> Game<Position> {
    moves.parse().unwrap()
}

fn all_lines() -> impl Iterator<Item = (&'static Family, &'static Line)> {
    let families = Repertoire::all_families();
    families.flat_map(|family| family.lines().iter().map(move |line| (family, line)))
}

fn judge(task: &Task<Position>, position: &Position, played: Column) -> Judgement<Position> {
    position.judge(played, task.goal, &mut Solver::new(), &Slice::whole()).unwrap()
}

/// Why the last of `moves` is refused, and what is played to show it.
fn refusal(side: Color, moves: &str) -> (Refutation, Vec<Column>) {
    let departure = Repertoire::of(side).departure(&game(moves)).unwrap();
    let task = departure.task();
    match judge(&task, task.game.position(), departure.played) {
        Judgement::Wrong { why, answer, .. } => (why, answer),
        Judgement::Right { .. } => panic!("{moves} is accepted"),
    }
}

#[test]
fn a_line_and_its_mirror_image_stay_in_the_repertoire_and_in_their_family() {
    for (family, line) in all_lines() {
        let repertoire = Repertoire::of(family.side);
        assert_eq!(line.side(), family.side);
        for game in [line.game(), line.mirrored().game()] {
            assert_eq!(repertoire.departure(&game), None, "{game}");
            // The last move may transpose into another family.
            let before = game.up_to(game.moves().len() - 1);
            assert_eq!(repertoire.family_of(&before).unwrap().id, family.id, "{game}");
        }
    }
}

#[test]
fn a_familys_picture_is_one_of_its_positions() {
    for repertoire in Color::ALL.map(Repertoire::of) {
        for family in repertoire.families() {
            assert_eq!(repertoire.family_at(&family.picture).map(|it| it.id), Some(family.id));
        }
    }
}

#[test]
fn only_the_players_own_move_is_a_departure() {
    let red = Repertoire::of(Color::Red);
    let departure = red.departure(&game("4444534376733565455131115317177766")).unwrap();
    assert_eq!((departure.ply, departure.column), (4, Column::CENTER));
    assert_eq!(departure.task().game, game("4444"));
    assert_eq!(red.departure(&game("1")).map(|it| (it.ply, it.family)), Some((0, None)));

    let family = red.departure(&game("4444465")).unwrap().family;
    assert_eq!(family.map(|it| it.id), Some("second-tower"));

    // Yellow has left the repertoire before red's last move.
    assert_eq!(red.column_in(game("414147").position()), None);
    assert_eq!(red.departure(&game("4141471")), None);
    assert_eq!(red.departure(&Game::new(*game("4444").position())), None);
}

#[test]
fn either_of_two_mirrored_moves_is_right_in_a_symmetric_position() {
    let red = Repertoire::of(Color::Red);
    let symmetric = game("444444");
    let column = red.column_in(symmetric.position()).unwrap();
    let (_, line) = all_lines()
        .find(|(it, line)| it.side == Color::Red && line.to_string().starts_with("444444"))
        .unwrap();
    let replies = [column, Board::CLASSIC.mirror(column)].map(|played| {
        assert_eq!(red.departure(&game(&format!("444444{played}"))), None);
        judge(&line.practice_task(), symmetric.position(), played)
    });
    let reply = line.columns()[7];
    assert_eq!(
        replies,
        [reply, Board::CLASSIC.mirror(reply)].map(|it| Judgement::Right { reply: Some(it) })
    );
}

#[test]
fn the_tutor_plays_every_line_to_its_end() {
    for line in all_lines().flat_map(|(_, line)| [*line, line.mirrored()]) {
        let stored = serde_json::to_string(&line.practice_task()).unwrap();
        let task: Task<Position> = serde_json::from_str(&stored).unwrap();
        let mut game = task.game.clone();
        while !game.position().has_reached(task.goal) {
            let position = *game.position();
            assert_eq!(position.to_move(), line.side());
            let hint = position.solution(task.goal, &mut Solver::new(), &Slice::whole()).unwrap();
            let Judgement::Right { reply } = judge(&task, &position, hint[0]) else { panic!() };
            [hint[0]].into_iter().chain(reply).for_each(|column| game.play(column).unwrap());
        }
        assert_eq!(game, line.game());
    }
}

#[test]
fn a_sound_move_is_told_apart_from_a_mistake() {
    // After a first move at the edge, columns 2 and 4 both win.
    let (why, answer) = refusal(Color::Yellow, "12");
    assert!(why.is_sound && matches!(why.forecast, Some(Forecast::WinIn(_))) && answer.is_empty());

    let (why, answer) = refusal(Color::Red, "3");
    assert_eq!((why.is_sound, why.forecast, answer.len()), (false, Some(Forecast::Draw), 1));
}

#[test]
fn a_quick_loss_is_played_out_even_in_a_lost_position() {
    let task = "4434".parse::<Line>().unwrap().practice_task();
    let Judgement::Wrong { why, answer, .. } = judge(&task, game("443").position(), Column::ALL[6])
    else {
        panic!()
    };
    let mut shown = game("4437");
    answer.into_iter().for_each(|column| shown.play(column).unwrap());
    assert!(!why.is_sound && shown.position().is_over());
}

#[test]
fn the_lines_play_what_the_plans_say() {
    let red = "4444443 4444415 4444433 4444422 44433 44424 44414 436 426 \
        41414 41424 41434 41444 41454 41464 41474";
    let yellow = "444442 444432 444423 4423 4435 34 23 14 4414 444414";
    for (side, stated) in Color::ALL.into_iter().zip([red, yellow]) {
        let repertoire = Repertoire::of(side);
        for line in stated.split_whitespace().map(|moves| moves.parse::<Line>().unwrap()) {
            for (position, column) in line.turns() {
                assert_eq!(repertoire.column_in(&position), Some(column), "{line}");
            }
        }
    }
}
