//! Commands whose input stays open, Ctrl+C, and symbols of any width.

use crate::{live::Live, support::run};

#[test]
fn the_shortest_line_is_answered_at_once_in_each_encoding() {
    let encodings: [[&[u8]; 2]; 4] = [
        [b"4\n", b"3\n"],
        [b"\xef\xbb\xbf4\r\n", b"3\r\n"],
        [b"\xff\xfe4\0\n\0", b"3\0\n\0"],
        [b"\xfe\xff\x004\0\n", b"\x003\0\n"],
    ];
    for (arguments, answers) in [
        ("solve four", ["4 -1", "3 0"]),
        ("four", ["| | | |R| | | |", "| | |Y|R| | | |"]),
        ("pegs", ["Human or computer game?", "\"3\" is neither h nor c."]),
    ] {
        for lines in encodings {
            let mut live = Live::start(arguments);
            for (line, answer) in lines.into_iter().zip(answers) {
                live.send(line);
                live.wait_for(answer);
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_moves() {
    let mut live = Live::start("four --moves 44");
    live.send(b"5\n");
    live.wait_for("Drop a yellow disc");
    let interrupt = format!("kill -INT {}", live.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let rest: Vec<String> = live.output.by_ref().map(Result::unwrap).collect();
    assert_eq!(rest, ["Moves: 445"]);
    assert_eq!(live.child.wait().unwrap().code(), Some(130));
}

#[test]
fn every_cell_is_as_wide_as_the_wider_symbol() {
    let header = " 1  2  3  4  5  6  7\n|  |  |  |  |  |  |  |\n";
    for (symbols, bottom) in [
        ("❤️,Y", "|❤️|Y |  |"),
        ("x,美", "|x |美|  |"),
        ("🇩🇪,🇩🇰", "|🇩🇪|🇩🇰|  |"),
        ("👩‍👩‍👧,👍🏽", "|👩‍👩‍👧|👍🏽|  |"),
    ] {
        let flags = format!("four --moves 12 --symbols {symbols}");
        run(&flags, "quit\n").succeeds().says(&[header, bottom]);
    }
    run("four --moves 12 --symbols e\u{301},Y", "quit\n").succeeds().says(&["|e\u{301}|Y| |"]);
}

#[test]
fn a_symbol_that_cannot_be_seen_is_refused() {
    for symbol in ["\u{200b}", "\u{301}", "\u{202e}", "\u{fe0f}", "\u{7}", "|"] {
        run(&format!("four --symbols {symbol},Y"), "").fails(2, "could not be told from the board");
    }
    run("four --symbols ❤,❤️", "").fails(2, "both players have the symbol");
}
