//! What an import adds, and that it adds it once.

use std::time::Duration;

use super::{counting::peg_scores, *};
use crate::rules::time_control::{GameClock, TimeControl};

fn play_on(home: &Home, line: &str, help: &[Help]) {
    let mut store = home.store();
    let mut file = store.current_games().pop();
    assert!(file.is_some());
    store.play(&game(line, help), &mut file).unwrap();
}

fn sorted_lines(home: &Home) -> Vec<String> {
    let mut lines = lines(&mut home.store());
    lines.sort();
    lines
}

#[test]
fn puzzles_that_are_solved_in_two_copies_of_a_folder_add_up() {
    let here = Home::in_memory();
    (0..9).for_each(|number| here.solve_puzzle(number));
    let there = here.copy();
    (9..12).for_each(|number| here.solve_puzzle(number));
    (11..15).for_each(|number| there.solve_puzzle(number));
    there_and_back(&here, &there);
    assert_eq!([&here, &there].map(Home::puzzles_solved), [15, 15]);
}

#[test]
fn a_game_that_went_on_in_one_place_stays_one_game() {
    on_two_places(|here, there| {
        let id = save(&mut here.store(), "four 12").unwrap().id;
        let early = here.export();
        there.import(&early);
        play_on(there, WON, &[]);
        assert_eq!(carry(there, here).continued, [id]);
        assert_eq!(here.import(&early), Imported::default());
        assert_eq!((sorted_lines(here), here.results()), (vec![WON.to_owned()], [1, 0, 0, 0]));
    });
}

#[test]
fn a_game_that_was_taken_back_is_not_played_forward_by_an_older_export() {
    on_two_places(|here, there| {
        let mut file = save(&mut here.store(), "four 1212");
        let early = here.export();
        there.import(&early);
        let mut taken_back = game("four 12", UNDONE);
        taken_back.line = taken_back.line.with_undone_moves(&["12".to_owned()]).unwrap();
        here.store().play(&taken_back, &mut file).unwrap();
        here.import(&early);
        there_and_back(here, there);
        assert_eq!([here, there].map(sorted_lines), [["four 12"], ["four 12"]]);
    });
}

#[test]
fn a_game_that_went_on_in_both_places_forks_and_counts_each_ending_once() {
    let check = |ours: &str, theirs: (&str, &[Help]), games: usize, results: [u32; 4]| {
        on_two_places(|here, there| {
            save(&mut here.store(), "four 12");
            carry(here, there);
            play_on(here, ours, &[]);
            play_on(there, theirs.0, theirs.1);
            there_and_back(here, there);
            assert_eq!(sorted_lines(here), sorted_lines(there));
            assert_eq!(sorted_lines(here).len(), games);
            assert_eq!([here.results(), there.results()], [results; 2]);
        });
    };
    check(WON, (WON, &[]), 1, [1, 0, 0, 0]);
    check(WON, ("four 1213141", &[]), 2, [1, 0, 0, 0]);
    check(WON, ("four 1213141", UNDONE), 2, [1, 0, 0, 0]);
    check(WON, (LOST, &[]), 2, [1, 1, 0, 0]);
}

#[test]
fn an_aided_ending_is_replaced_from_the_other_place() {
    on_two_places(|here, there| {
        here.store().play(&game(LOST, UNDONE), &mut None).unwrap();
        let early = here.export();
        there.import(&early);
        play_on(there, WON, UNDONE);
        there_and_back(here, there);
        there.import(&early);
        assert_eq!([here.results(), there.results()], [[0, 0, 1, 0]; 2]);
    });
}

#[test]
fn forks_arrive_as_forks_even_if_one_goes_on_from_the_other() {
    on_two_places(|here, there| {
        let mut file = save(&mut here.store(), "four 1");
        let mut stale = file.clone();
        play(&mut here.store(), "four 12", &mut file);
        play(&mut here.store(), "four 123", &mut stale);
        carry(here, there);
        assert_eq!(sorted_lines(there), ["four 12", "four 123"]);
    });
}

#[test]
fn a_deleted_game_keeps_its_result_and_is_not_counted_again() {
    on_two_places(|here, there| {
        let mut file = save(&mut here.store(), ALMOST_WON);
        carry(here, there);
        play(&mut here.store(), WON, &mut file);
        here.store().delete_game(&file.unwrap().id).unwrap();
        carry(here, there);
        play_on(there, WON, &[]);
        assert_eq!(carry(there, here).added.len(), 1);
        assert_eq!([here.results(), there.results()], [[1, 0, 0, 0]; 2]);
    });
}

#[test]
fn a_backup_brings_back_facts_that_were_damaged() {
    on_each_backend(|home| {
        home.put_fixture("version-1");
        let backup = home.export();
        let before = home.progress();
        for name in home.store().fact_files().unwrap() {
            home.put(&format!("facts/{name}"), "{");
        }
        assert_eq!(home.progress(), Progress::default());
        home.import(&backup);
        assert_eq!(home.progress(), before);
    });
}

#[test]
fn the_better_peg_score_and_the_choices_that_were_made_here_stay() {
    on_two_places(|here, there| {
        let start = "pegs triangle position=./P./P../..../P....".to_owned();
        save(&mut here.store(), &format!("{start} a2-dl a5-ur"));
        save(&mut there.store(), &format!("{start} a3-ur"));
        here.put("settings.json", json!({"volume": 10, "window": [700, 500]}));
        there.put("settings.json", json!({"volume": 90, "theme": "light", "window": [400, 900]}));
        there_and_back(here, there);
        let expected = Settings {
            volume: 10,
            theme: ColorTheme::Light,
            window: [700, 500],
            ..Settings::default()
        };
        assert_eq!(here.store().load::<Settings>(), expected);
        for home in [here, there] {
            assert_eq!(peg_scores(&mut home.store()), [(start.clone(), Some(1), None)]);
        }
    });
}

#[test]
fn a_run_of_puzzles_that_has_ended_is_not_brought_back() {
    on_two_places(|here, there| {
        let run =
            |home: &Home| home.progress().practice(GameKind::Four).puzzles.first_try_run(EASIEST);
        (0..2).for_each(|number| here.solve_puzzle(number));
        carry(here, there);
        let slip = |it: &Progress| it.slip_in_puzzle(&puzzle(2), EASIEST, LocalTime::now());
        here.store().record(slip).unwrap();
        carry(there, here);
        assert_eq!([here, there].map(run), [0, 2]);
    });
}

#[test]
fn an_export_is_written_as_it_is_read() {
    /// Notes how many reads there were before each write.
    struct Output<'a>(&'a Home, Vec<usize>);

    impl io::Write for Output<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.1.push(self.0.failures().reads);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let home = &Home::in_memory();
    (0..100).for_each(|_| _ = save(&mut home.store(), ALMOST_WON));
    let mut output = Output(home, Vec::new());
    assert_eq!(home.store().export(&mut output).unwrap(), 100);
    assert!(output.1.windows(2).all(|pair| pair[1] - pair[0] <= 2), "{:?}", output.1);
}

#[test]
fn a_game_that_went_on_elsewhere_keeps_its_name() {
    on_two_places(|here, there| {
        let id = save(&mut here.store(), "four 12").unwrap().id;
        carry(here, there);
        here.store().name_game(&id, Some("Best")).unwrap();
        play_on(there, WON, &[]);
        carry(there, here);
        assert_eq!(here.store().load_game(&id).unwrap().title(), Some("Best"));
    });
}

#[test]
fn a_name_that_was_given_elsewhere_comes_once_and_replaces_none() {
    on_two_places(|here, there| {
        let id = save(&mut here.store(), WON).unwrap().id;
        let title = |home: &Home| home.store().load_game(&id).unwrap().title().map(str::to_owned);
        carry(here, there);
        there.store().name_game(&id, Some("Best")).unwrap();
        assert_eq!(carry(there, here).continued, std::slice::from_ref(&id));
        assert_eq!(carry(there, here), Imported::default());
        assert_eq!(title(here).unwrap(), "Best");
        there.store().name_game(&id, Some("Worst")).unwrap();
        there_and_back(here, there);
        assert_eq!([here, there].map(|home| title(home).unwrap()), ["Best", "Worst"]);
    });
}

#[test]
fn a_loss_on_time_with_no_further_move_is_carried_and_never_undone() {
    on_two_places(|here, there| {
        let (mut timed, mut file) = (game("four 12", &[]), None);
        timed.seats[0].clock = Some(GameClock::new(TimeControl::new(1, 0)));
        here.store().play(&timed, &mut file).unwrap();
        let early = here.export();
        there.import(&early);
        timed.seats[0].clock.as_mut().unwrap().charge(Duration::from_secs(60));
        here.store().play(&timed, &mut file).unwrap();

        let id = file.unwrap().id;
        assert_eq!(carry(here, there).continued, std::slice::from_ref(&id));
        assert_eq!(there.import(&early), Imported::default());
        assert!(there.store().load_game(&id).unwrap().game().is_over());
    });
}
