//! Damage, newer files, two windows, a full disk and a kill.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use super::*;

#[test]
fn a_damaged_file_is_set_aside_and_the_rest_loads() {
    let (folder, mut store) = home();
    save(&mut store, "four 44");
    let good = fs::read_to_string(
        fs::read_dir(folder.path().join("games")).unwrap().flatten().next().unwrap().path(),
    )
    .unwrap();
    let damages = [
        (String::new(), "EOF"),
        (good[..good.len() / 2].to_owned(), "EOF"),
        (good.replace("four 44", "four 4444444"), "move 7: column 4 is full"),
        (good.replace("four 44", "pegs english"), "2 players, not 1"),
        (good.replace("easy", "\\u001b[2J"), "a player is one of"),
        ("[".repeat(100_000), "damaged"),
        (" ".repeat(1_000_001), "over the limit of 1 MB"),
    ];
    for (number, (damaged, cause)) in (1..).zip(damages) {
        fs::write(folder.path().join("games/bad.json"), &damaged).unwrap();
        assert_eq!(lines(&mut store), ["four 44"]);
        let told = problems(&mut store);
        assert!(told.contains(cause) && told.contains("set aside"), "{told}");
        let refuge = if number == 1 { "bad.json".to_owned() } else { format!("bad.json.{number}") };
        assert_eq!(
            fs::read_to_string(folder.path().join("damaged").join(refuge)).unwrap(),
            damaged
        );
    }
}

#[test]
fn a_file_of_a_newer_version_is_never_touched() {
    let (folder, mut store) = home();
    let newer = r#"{"version": 2, "line": {"something": "else"}}"#;
    let files = ["games/next.json", "settings.json", "current.json", "records.json"]
        .map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("games")).unwrap();
    files.iter().for_each(|file| fs::write(file, newer).unwrap());
    save(&mut store, "four 3344251");
    store.update(|settings: &mut Settings| settings.volume = 1).unwrap();
    assert_eq!(
        (lines(&mut store), store.load::<Settings>()),
        (vec!["four 3344251".to_owned()], Settings::default())
    );
    assert!(problems(&mut store).contains("next.json was written by a newer version"));
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == newer));
}

#[test]
fn two_windows_that_continue_one_game_keep_both_of_its_endings() {
    let (folder, mut first) = home();
    let mut second = Store::in_folder(folder.path().to_owned());
    let (mut here, mut there) = (save(&mut first, "four 44"), second.current_games().pop());
    for (own, other) in [("four 441", "four 447"), ("four 4411", "four 4477")] {
        first.save_game(&game(own, &[]), &mut here).unwrap();
        second.save_game(&game(other, &[]), &mut there).unwrap();
    }
    assert_eq!(lines(&mut first), ["four 4477", "four 4411"]);
}

#[test]
fn windows_that_write_at_once_lose_no_game_and_no_record() {
    let (folder, mut store) = home();
    thread::scope(|scope| {
        for _ in 0..3 {
            let mut own = Store::in_folder(folder.path().to_owned());
            scope.spawn(move || (0..10).for_each(|_| _ = save(&mut own, "four 3344251")));
        }
    });
    assert_eq!(
        (lines(&mut store).len(), store.load::<Records>().against(Level::Easy).unaided.wins),
        (30, 30)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_game_and_the_same_call_succeeds_later() {
    let (folder, mut store) = home();
    let (mut file, draft) = (save(&mut store, "four 44"), folder.path().join("games/.draft"));
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    let error = store.save_game(&game("four 445", &[]), &mut file).unwrap_err();
    assert_eq!(
        (error.kind(), lines(&mut store)),
        (std::io::ErrorKind::StorageFull, vec!["four 44".to_owned()])
    );
    fs::remove_file(draft).unwrap();
    store.save_game(&game("four 445", &[]), &mut file).unwrap();
    assert_eq!(lines(&mut store), ["four 445"]);
}

/// The test runs its own binary again, as a writer that it can kill.
#[test]
fn a_kill_in_the_middle_of_a_write_leaves_a_whole_game() {
    const WRITER: &str = "DROPJUMP_TEST_WRITER";
    let long_game = |line| SavedGame {
        seats: vec![Seat::new(&"n".repeat(200_000), Controller::Person); 2],
        ..game(line, &[])
    };
    if let Some(folder) = std::env::var_os(WRITER) {
        let mut store = Store::in_folder(folder.into());
        let mut file = store.current_games().pop();
        for line in ["four 1", "four 2"].into_iter().cycle().take(20_000) {
            store.save_game(&long_game(line), &mut file).unwrap();
        }
    }
    let (folder, mut store) = home();
    save(&mut store, "four 1");
    let draft = folder.path().join("games/.draft");
    let is_caught_writing = |_: &usize| {
        let _ = fs::remove_file(&draft);
        let mut writer = Command::new(std::env::current_exe().unwrap());
        let mut writer = writer
            .arg("a_kill_in_the_middle")
            .env(WRITER, folder.path())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while !draft.exists() && writer.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_micros(50));
        }
        writer.kill().unwrap();
        writer.wait().unwrap();
        let found = lines(&mut store);
        assert!(found == ["four 1"] || found == ["four 2"], "{found:?}");
        draft.exists()
    };
    assert_eq!((0..200).filter(is_caught_writing).take(5).count(), 5);
    // The dead writer's lock and draft are in nobody's way.
    save(&mut store, "four 3");
    assert_eq!((lines(&mut store).len(), problems(&mut store)), (2, String::new()));
}

#[test]
fn a_name_is_never_a_path_or_a_control_code() {
    let (folder, mut store) = home();
    let mut named = game("four 4", &[]);
    named.seats[0].name = "../../x\u{1b}[2J\u{202e}\"".to_owned();
    store.save_game(&named, &mut None).unwrap();
    assert_eq!(store.current_games()[0].game().seats[0].name, "../../x\u{fffd}[2J\u{fffd}\"");
    fs::write(
        folder.path().join("current.json"),
        r#"{"version": 1, "games": {"four": "../records.json"}}"#,
    )
    .unwrap();
    assert!(store.current_games().is_empty() && problems(&mut store).contains("no game's file"));
}
