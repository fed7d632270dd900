use std::{sync::mpsc, time::Duration};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    four, pegs,
    tasks::{Judge, MistakesIn, Puzzle, PuzzleSource, Solution},
    *,
};
use crate::{
    coach::{
        four::goal::Goal,
        puzzle::{Difficulty, Origin, Puzzles},
    },
    players::Level,
    rules::{
        four::{Position as Four, Score},
        pegs::{Board, Position as Pegs},
    },
    solver::{Cancel, four::Solver},
};

/// Beyond the book, and some ten thousands of nodes of search.
const SLOW_TO_SCORE: &str = "1234567123";

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn request<A>(question: impl Into<Query<A>>) -> Request {
    question.into().request
}

fn score_of(moves: &str) -> Request {
    request(four::ScoreOf(moves.parse().unwrap()))
}

fn whole_slice(queue: &mut Queue) -> Option<Reply> {
    queue.work(Cancel::default(), None)
}

#[test]
fn requests_and_answers_pass_through_serde() {
    let position: Four = "3344".parse().unwrap();
    let goal = Goal::win_in(2, &position);
    let triangle = Pegs::new(Board::Triangle);
    let requests = [
        request(four::ComputerMove { position, level: Level::Hard, seed: u64::MAX }),
        request(four::ScoreOf(position)),
        request(Judge { position, played: "1".parse().unwrap(), goal }),
        request(Solution { position, goal }),
        request(Puzzle::<Four>::new(PuzzleSource::New(Origin::Seed(1)), Difficulty::ALL[0])),
        request(Puzzle::<Pegs>::new(
            PuzzleSource::New(Origin::Daily(jiff::civil::date(2027, 1, 1))),
            Difficulty::DAILY,
        )),
        request(pegs::ComputerJump {
            position: triangle,
            finish: None,
            level: Level::Random,
            seed: 1,
        }),
        request(MistakesIn::<Four>::new("four 1424142".to_owned(), 0)),
        request(four::CauseOf("four 3344251".to_owned())),
        request(pegs::BestScore(triangle)),
        request(pegs::SolvableStart(Board::French.into())),
    ];
    let wanted = requests.iter().map(|request| (Priority::Coach, request.clone()));
    let agenda = Agenda::from(wanted.collect::<Vec<_>>());
    let mut queue = Queue::default();
    queue.set_agenda(through_json(&agenda));
    for request in requests {
        let reply = whole_slice(&mut queue).unwrap();
        assert!(reply.request == request && reply.answer.is_some(), "{reply:?}");
        assert_eq!(through_json(&reply), reply);
    }
}

#[test]
fn the_computers_move_comes_before_the_coach_and_the_coach_before_puzzles() {
    let mut queue = Queue::default();
    queue.set_agenda(
        vec![
            (Priority::Ahead, score_of("1")),
            (Priority::Coach, score_of("3")),
            (Priority::Coach, score_of("2")),
            (Priority::ComputerMove, score_of("4")),
        ]
        .into(),
    );
    let order: Vec<_> = std::iter::from_fn(|| Some(whole_slice(&mut queue)?.request)).collect();
    assert_eq!(order, ["4", "3", "2", "1"].map(score_of));
}

/// The answer, and how many slices were cut short before it.
fn in_slices<A: Clone>(query: &Query<A>) -> (A, usize) {
    let mut queue = Queue::default();
    queue.set_agenda(vec![(Priority::Coach, query.request.clone())].into());
    // Each slice ends after a number of polls of its flag, starting at zero, so no clock is needed.
    for cut_short in 0.. {
        if let Some(reply) = queue.work(Cancel::after_polls(cut_short * cut_short), None) {
            return (query.read(&reply.answer.unwrap()).unwrap().clone(), cut_short as usize);
        }
    }
    unreachable!()
}

#[test]
fn a_long_request_gets_the_same_answer_in_slices() {
    let position: Four = SLOW_TO_SCORE.parse().unwrap();
    let never = Cancel::default();
    let (score, cut_short) = in_slices::<Score>(&four::ScoreOf(position).into());
    assert_eq!(score, Solver::new().score(&position, &never).unwrap());
    assert!(cut_short > 1);

    let origin = Origin::Seed(7);
    let difficulty = Difficulty::ALL[3];
    let (puzzle, cut_short) =
        in_slices(&Puzzle::<Four>::new(PuzzleSource::New(origin), difficulty).into());
    assert_eq!(Some(puzzle), Puzzles::new(origin, difficulty).next(&mut Solver::new(), &never));
    assert!(cut_short > 1);
}

#[test]
fn a_request_that_is_left_off_the_agenda_is_never_answered() {
    let mut queue = Queue::default();
    queue.set_agenda(vec![(Priority::Coach, score_of(SLOW_TO_SCORE))].into());
    assert_eq!(queue.work(Cancel::default(), Some(Duration::ZERO)), None);
    queue.set_agenda(vec![(Priority::Ahead, score_of("4"))].into());
    assert_eq!(whole_slice(&mut queue).unwrap().request, score_of("4"));
    assert_eq!(queue.next(), None);
}

#[test]
fn an_agenda_that_crossed_a_reply_does_not_repeat_the_work() {
    let mut queue = Queue::default();
    let agenda = Agenda::from(vec![(Priority::Coach, score_of("4"))]);
    queue.set_agenda(agenda.clone());
    whole_slice(&mut queue);
    queue.set_agenda(agenda.clone());
    assert_eq!(queue.next(), None);
    queue.set_agenda(Agenda::default());
    queue.set_agenda(agenda);
    assert_eq!(queue.next(), Some(&score_of("4")));
}

#[test]
fn on_the_thread_an_urgent_request_interrupts_a_long_one() {
    let (sender, replies) = mpsc::channel();
    let engine = EngineThread::start(move |reply| _ = sender.send(reply));
    // Two pegs is neither found nor ruled out from here, so this search takes its whole time.
    let start = Pegs::with_empty_hole(Board::Diamond, "e1".parse().unwrap()).unwrap();
    let long = (Priority::Coach, request(pegs::BestScore(start)));
    engine.set_agenda(vec![(Priority::Coach, score_of("3")), long.clone()].into());
    assert_eq!(replies.recv().unwrap().request, score_of("3"));
    engine.set_agenda(vec![long, (Priority::ComputerMove, score_of("4"))].into());
    assert_eq!(replies.recv().unwrap().request, score_of("4"));
    drop(engine);
    assert!(replies.recv().is_err());
}

#[test]
fn the_computer_decides_once_its_time_is_up_however_short_the_slices_are() {
    let position: crate::rules::four::Position = "size=10x10 efe".parse().unwrap();
    let choice = four::ComputerMove { position, level: Level::Perfect, seed: 1 };
    let discs = four::FirstMoves { board: position.board(), level: Some(choice.level), seed: 1 };
    for request in [request(choice), request(discs), request(four::ColorChoice(choice))] {
        let spent = std::time::Duration::from_secs(1);
        let slice = crate::solver::Slice::new(Cancel::after_polls(1), None, spent);
        assert!(request.work(&mut Default::default(), &slice).is_some(), "{request:?}");
    }
}
