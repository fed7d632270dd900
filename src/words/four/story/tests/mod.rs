//! Every claim of a story, against the plain rules and the solver's score of each column.

#[path = "../../../../../tests/suite/plain/four.rs"]
#[expect(dead_code, reason = "the suite uses the rest")]
mod four;
#[path = "../../../../../tests/suite/plain/four_search.rs"]
#[expect(dead_code, reason = "the suite uses the rest")]
mod four_search;
mod judge;

use std::time::Duration;

use std::{collections::HashSet, mem::discriminant};

use self::judge::Judge;
use crate::{
    coach::four::{Cause, Story, review::Review, story::Event},
    players::{Computer, Level, play_out},
    rules::{
        Game,
        four::{Board, Color, Column, Position},
    },
    solver::{Slice, four::Solver},
    words::{self, four::Voice},
};

const EVEN_THREATS: &str = "4444534376733565455131115317177766";
const DRAW: &str = "442761225377252342545563474175371666631311";

fn seeded_game(board: Board, number: usize) -> Game<Position> {
    let levels = [Level::Gentle, Level::Easy, Level::Medium, Level::Hard, Level::Hard];
    let mut red = Computer::new("", 'R', levels[number % 5], number as u64);
    let mut yellow = Computer::new("", 'Y', levels[number / 5 % 5], 1000 + number as u64);
    let mut game = Game::new(Position::new(board));
    play_out(&mut game, &mut [&mut red, &mut yellow]).unwrap();
    game
}

#[test]
fn every_claim_of_a_story_holds() {
    let solver = &mut Solver::new();
    let chosen = [EVEN_THREATS, DRAW, "44444435327353557"].map(|moves| moves.parse().unwrap());
    let (mut events, mut causes) = (HashSet::new(), HashSet::new());
    let classic = (0..40).map(|number| seeded_game(Board::CLASSIC, number));
    let on_other_boards = [[5, 4, 3], [6, 4, 4], [5, 5, 4], [4, 6, 4], [5, 4, 5]]
        .map(|numbers| (0..12).map(move |number| seeded_game(numbers.try_into().unwrap(), number)));
    let games = classic.chain(chosen).chain(on_other_boards.into_iter().flatten());
    for (number, game) in games.enumerate() {
        println!("{game}");
        let whose = [None, Some(Color::Red), Some(Color::Yellow)][number % 3];
        let review = Review::find(&game, solver, Duration::MAX).unwrap().0;
        let story = Story::find(&game, &review, whose, solver, Duration::MAX).unwrap();
        assert!(story.steps.len() <= 5 && story.steps.is_sorted_by_key(|step| step.ply));
        assert!(matches!(story.steps.last().unwrap().event, Event::End(_)));
        assert_eq!(story.cause, Cause::find(&game, solver, &Slice::whole()).unwrap());
        assert_eq!(story.cause.is_some(), story.win.is_some());
        causes.extend(story.cause);

        let mut judge = Judge { game: &game, solver };
        story.win.iter().for_each(|win| judge.check_win(win));
        for step in &story.steps {
            judge.check_step(step, story.win.as_ref());
            events.insert(discriminant(&step.event));
        }
    }
    assert!(events.len() == 5 && causes.len() >= 5, "{events:?} {causes:?}");
}

fn headlines(story: &Story) -> Vec<String> {
    let voice = &Voice { listener: Some(Color::Red), ..Voice::default() };
    let headline = |step| {
        format!("{}: {}", words::four::step_caption(step), words::four::step_headline(step, voice))
    };
    story.steps.iter().map(headline).collect()
}

#[test]
fn the_steps_that_need_no_solver_are_there_at_once() {
    let at_once = |moves: &str| {
        let game = moves.parse().unwrap();
        let departure = Some((4, Column::CENTER));
        headlines(&Story::of(&game, &Review::of(&game, |_| None), None, departure, |_| None))
    };
    assert_eq!(
        at_once(EVEN_THREATS),
        [
            "Move 5: You left your opening",
            "Moves 13 and 15: You had to block",
            "Move 16: Yellow made a threat for later",
            "The end: You ran out of safe moves"
        ]
    );
    assert_eq!(at_once("4141424"), ["Move 6: Yellow missed a block", "The end: Four in a line"]);
    assert!(at_once("-").is_empty());
}

#[test]
fn leaving_the_opening_by_the_losing_move_is_one_step_that_keeps_its_answer_back() {
    let game = EVEN_THREATS.parse().unwrap();
    let review = Review::find(&game, &mut Solver::new(), Duration::MAX).unwrap().0;
    let story = Story::of(&game, &review, Some(Color::Red), Some((4, Column::CENTER)), |_| None);
    assert_eq!(story.steps.iter().filter(|step| step.ply == 5).count(), 1);
    let (step, voice) = (&story.steps[0], &Voice::default());
    assert_eq!(step.retry, review.of_move(4));
    assert!(!words::four::step_detail(step, voice).contains("column 4"));
    assert!(words::four::step_answer(step, voice).unwrap().contains("plays column 4"));
    assert_eq!(story.cause, Some(Cause::EvenThreat));
}
