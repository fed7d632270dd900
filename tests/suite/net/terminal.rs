//! Terminal against terminal.

use std::{net::TcpListener, thread};

use super::*;
use crate::support::{DRAWN_GAME, run};

struct Player {
    process: Live,
    rejoin: String,
}

/// Alice and Bob, each with `flags`, and the invitation.
fn seat_two(host: &Host, flags: &str) -> (Player, Player, String) {
    let mut alice =
        Live::start(&format!("four --invite http://{} --name Alice{flags}", host.address));
    let invitation = alice.wait_for("Invitation: ");
    let bob = Live::start(&format!("four --join {invitation} --name <b>Bob{flags}"));
    let seated = |mut process: Live| Player { rejoin: process.wait_for("Rejoin: "), process };
    (seated(alice), seated(bob), invitation)
}

impl Player {
    /// Types `answer` once a line begins with `question`.
    #[track_caller]
    fn answer(&mut self, question: &str, answer: &str) {
        self.process.wait_for(question);
        self.process.send(format!("{answer}\n").as_bytes());
    }
}

#[test]
fn piped_moves_wait_for_their_turn_and_both_ends_close_with_the_game() {
    let host = Host::start("");
    let (mut alice, mut bob, invitation) = seat_two(&host, "");
    for (ply, column) in DRAWN_GAME.chars().enumerate() {
        let player = if ply % 2 == 0 { &mut alice } else { &mut bob };
        player.process.send(format!("{column}\r\n").as_bytes());
    }
    for (player, other) in [(alice, "<b>Bob plays 4."), (bob, "Alice plays 4.")] {
        let end = player.process.finish().succeeds().says(&[other, "The game is a draw."]);
        assert!(end.out.ends_with(&format!("\nMoves: {DRAWN_GAME}\n")));
    }
    let third = run(&format!("four --join {invitation}"), "").fails(1, "The game is full");
    assert_eq!(third.out, "");
}

#[test]
fn a_killed_host_and_a_killed_player_lose_no_move_and_nothing_secret_is_logged() {
    let host = Host::start("");
    let (mut alice, mut bob, _) = seat_two(&host, "");
    alice.answer("Drop a red", "1");
    bob.answer("Drop a yellow", "2");
    alice.process.wait_for("<b>Bob plays 2.");
    let _host = host.restart(|log| {
        assert_eq!(log.out + &log.err, "");
        // This move is made while there is no host.
        alice.answer("The connection is lost", "1");
    });
    bob.process.wait_for("Alice plays 1.");
    drop(bob.process);
    alice.process.wait_for("<b>Bob is away");
    alice.process.send(b"1\n1\n");
    run(&format!("four --join {}", bob.rejoin), "2\n2\n").succeeds().says(&[
        &format!("Rejoin: {}", bob.rejoin),
        "|R|Y| |",
        "Alice has won.",
        "Moves: 1212121",
    ]);
    alice.process.finish().succeeds().says(&["Congratulations Alice", "Moves: 1212121"]);
}

#[test]
fn takebacks_resigning_and_a_rematch_with_the_score() {
    let host = Host::start("");
    let (mut alice, mut bob, _) = seat_two(&host, " --rematch");
    alice.answer("Drop a red", "hint");
    alice.answer("There are no hints", "4\nundo");
    bob.answer("Alice asks to take back", "no");
    alice.answer("The move stays", "undo");
    bob.answer("Alice asks to take back", "Y");
    alice.answer("The move is taken back", "3");
    bob.answer("Alice plays 3", "resign");
    alice.answer("<b>Bob has resigned", "y");
    bob.answer("Alice asks for a rematch", "y");
    bob.answer("Drop a red", "5");
    alice.answer("<b>Bob plays 5", "resign\nn");
    bob.answer("Score: you 1, Alice 1.", "n");
    for player in [alice, bob] {
        assert!(player.process.finish().succeeds().out.ends_with("\nMoves: 5\n"));
    }
}

/// Alice, who invites with `flags`, and Bob.
fn seat_on_terms(host: &Host, flags: &str) -> [Player; 2] {
    let mut alice = Live::start(&format!("four --invite {} --name Alice {flags}", host.address));
    let bob = Live::start(&format!("four --join {} --name Bob", alice.wait_for("Invitation: ")));
    [alice, bob].map(|mut process| Player { rejoin: process.wait_for("Rejoin: "), process })
}

#[test]
fn both_terminals_say_who_ran_out_of_time() {
    let host = Host::start("");
    let [mut alice, mut bob] = seat_on_terms(&host, "--clock 0.1+0 --size 8x7 --connect 5");
    assert!(
        bob.process.wait_for("Terms: ").starts_with("8x7, 5 in a line, usual start, clock 0.1+0")
    );
    alice.answer("Drop a red", "8");
    bob.answer("Drop a yellow", "1");
    for (mut player, line) in [(alice, "You ran out of time"), (bob, "Alice ran out of time")] {
        player.process.wait_for(line);
        let end = player.process.finish().succeeds();
        assert!(end.out.ends_with("Moves: size=8x7 connect=5 81\n"));
    }
    for flags in ["--clock 0.05+0", "--clock 181+0", "--clock 3"] {
        run(&format!("four --invite {} {flags}", host.address), "").fails(2, "0.1 to 180 minutes");
    }
    run("four --clock 3+2", "").fails(2, "--invite");
}

#[test]
fn a_swap_and_a_fair_start_are_played_from_the_terminal() {
    let host = Host::start("");
    let [mut alice, mut bob] = seat_on_terms(&host, "--start swap");
    alice.answer("Drop a red", "1\n7\n1");
    bob.answer("Take red or yellow", "blue\nRed");
    alice.answer("You play yellow", "7\n6");
    bob.answer("Alice plays 7", "1\n1");
    bob.process.wait_for("Congratulations Bob");
    assert!(alice.process.finish().succeeds().out.ends_with("Moves: 1717161\n"));

    let [mut alice, _bob] = seat_on_terms(&host, "--start fair");
    alice.answer("Drop a red", "resign");
    let discs = alice.process.wait_for("Moves: ");
    assert_eq!(run("solve four", discs.as_str()).succeeds().out.trim(), format!("{discs} 0"));
    run("four --invite nowhere --start fair --size 9x9", "").fails(2, "no fair start");
}

#[test]
fn an_invitation_is_cancelled_and_an_offer_withdrawn() {
    let host = Host::start("");
    let mut alice = Live::start(&format!("four --invite {}", host.address));
    let invitation = alice.wait_for("Invitation: ");
    alice.send(b"cancel\n");
    alice.finish().succeeds().says(&["The invitation was cancelled"]);
    run(&format!("four --join {invitation}"), "").fails(1, "The invitation was cancelled");

    let (mut alice, mut bob, _) = seat_two(&host, "");
    alice.answer("Drop a red", "4\nundo");
    bob.process.wait_for("Alice asks to take back");
    alice.process.send(b"cancel\n");
    bob.answer("Alice has withdrawn", "3");
    alice.process.wait_for("<b>Bob plays 3");
}

#[test]
fn a_player_whose_input_ends_can_come_back() {
    let host = Host::start("");
    let mut alice = Live::start(&format!("four --invite {} --friend-starts", host.address));
    let invitation = alice.wait_for("Invitation: ");
    alice.send(b"4\n");
    run(&format!("four --join {invitation}"), "3\n").fails(1, "the input ended").says(&[
        "Rejoin: ",
        "You play red",
        "Friend plays 4.",
        "Moves: 34\n",
    ]);
    alice.send(b"quit\n");
    alice.finish().succeeds().says(&["You play yellow", "Moves: 34\n"]);
}

#[test]
fn a_bad_link_or_host_is_named_and_no_secret_is_quoted() {
    let host = Host::start("");
    let token = "5".repeat(32);
    let link = format!("http://{}/#join={token}", host.address);
    run(&format!("four --join {link}"), "").fails(1, "no such game");
    assert!(!run(&format!("four --join {link}5"), "").fails(1, "cut short").err.contains(&token));
    run(&format!("four --join http://{}", host.address), "").fails(1, "this is no invitation");
    run(&format!("four --join {link} --name A\u{1b}[2J"), "").fails(1, "control characters");
    run(&format!("four --join {link} --red easy"), "").fails(2, "cannot be used with");
    run(&format!("four --invite {link}"), "").fails(1, "use --join");
    run("four --name Alice", "").fails(2, "--invite");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let invite = format!("four --invite http://{}", listener.local_addr().unwrap());
    let answers = [
        (r#"{"protocol":7}"#.to_owned(), "The host speaks version 7 of the protocol"),
        ("\u{1b}[2J".to_owned(), "makes no sense"),
        (" ".repeat(100_000), "makes no sense"),
    ];
    for (answer, cause) in answers {
        thread::scope(|scope| {
            scope.spawn(|| {
                let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
                let _ = socket.send(Message::text(answer));
                while socket.read().is_ok() {}
            });
            run(&invite, "").fails(1, cause);
        });
    }
    // It hangs up on everyone, as a port with some other program might.
    thread::spawn(move || listener.incoming().for_each(drop));
    run(&invite, "").fails(1, "cannot be reached");
}

#[test]
fn a_piped_move_declines_a_takeback_and_is_then_played() {
    for column in ["3", "c"] {
        let host = Host::start("");
        let [mut alice, mut bob] = seat_on_terms(&host, "--size 8x7");
        alice.answer("Drop a red", "4\nundo");
        bob.answer("Alice asks to take back", column);
        alice.answer("Bob plays 3", "resign");
        assert!(bob.process.finish().succeeds().out.ends_with("\nMoves: size=8x7 43\n"));
    }
}
