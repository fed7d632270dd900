//! The parsers of messages, links, names and stored rooms, on valid and damaged input.

use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use super::*;
use crate::{
    net::{Failure, HostAddress, Link, LinkError, LinkGame, Name, Pass, protocol::ToHost},
    rules::text,
};

const TOKEN: &str = "0123456789abcdef0123456789abcdef";

/// The lines of the docs that show a message.
fn documented_messages() -> Vec<Value> {
    let lines = include_str!("../../../docs/reference/hosting.md").lines();
    let messages = lines.filter(|line| line.starts_with(r#"{"protocol""#));
    let with_tokens = messages.map(|line| line.replace("SEAT", TOKEN).replace("INVITATION", TOKEN));
    with_tokens.map(|line| serde_json::from_str(&line).unwrap()).collect()
}

fn a_state() -> Value {
    documented_messages().into_iter().find(|message| message["type"] == "state").unwrap()
}

fn status_after(message: &str) -> Status {
    let mut session = session(Token::random(), Greeting::Rejoin);
    session.received(message);
    session.standing().status.clone()
}

#[test]
fn the_messages_in_the_docs_are_read_and_written_as_they_stand() {
    let messages = documented_messages();
    assert!(messages.len() >= 7);
    for message in messages {
        let text = message.to_string();
        let written = match protocol::read::<ToHost>(&text) {
            Ok(to_host) => protocol::write(&to_host),
            Err(_) => protocol::write(&protocol::read::<ToPlayer>(&text).expect(&text)),
        };
        assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), message);
    }
}

#[test]
fn a_player_stops_listening_to_a_host_that_sends_the_impossible() {
    let with = |field: &str, value: Value| {
        let mut state = a_state();
        state[field] = value;
        status_after(&state.to_string())
    };
    assert_eq!(with("added_later", json!([1])), Status::Connected);
    assert_eq!(with("protocol", json!(3)), Status::Failed(Failure::OtherProtocol(3)));
    for (field, value) in [
        ("moves", json!("4444444")),
        ("moves", json!("12121213")),
        ("friend", json!({"name": "\u{1b}[2J", "wins": 0, "present": true})),
        ("friend", json!({"name": "x".repeat(65), "wins": 0, "present": true})),
        ("friend", json!(null)),
        ("offer", json!({"kind": "rematch", "by": "red"})),
        ("game", json!(0)),
        ("opening", json!(9)),
        ("traded", json!(true)),
        ("start", json!("fair")),
        ("clocks", json!([{"control": "1+0", "left_ms": 0}, {"control": "1+0", "left_ms": 0}])),
        ("padding", json!("x".repeat(5000))),
    ] {
        assert_eq!(with(field, value), Status::Failed(Failure::BadMessage), "{field}");
    }
    let later_reason = r#"{"protocol":1,"type":"refused","reason":"closed-on-sundays"}"#;
    assert_eq!(status_after(later_reason), Status::Failed(Failure::Refused(Refusal::Other)));
}

#[test]
fn a_link_is_found_as_people_send_it() {
    let clean = format!("https://example.org/play/#join={TOKEN}");
    for sent in [
        format!("\u{feff}  {clean}\r\n"),
        format!("Invitation: {clean}"),
        format!("Come and play (<{clean}>)."),
        format!("“{clean}”, or [here]({clean})!"),
        format!("HTTPS://Example.ORG/play/index.html?from=chat#join={}.", TOKEN.to_uppercase()),
    ] {
        assert_eq!(sent.parse::<Link>().unwrap().to_string(), clean, "{sent}");
    }
    let link: Link = format!("[::1]:7474#seat={TOKEN}").parse().unwrap();
    assert_eq!(link.host.socket_url(), "ws://[::1]:7474/ws");
    assert_eq!(link.pass, Pass::Seat(TOKEN.parse().unwrap()));
    assert_eq!(clean.parse::<Link>().unwrap().host.socket_url(), "wss://example.org/play/ws");

    for (sent, error) in [
        ("https://example.org/".to_owned(), LinkError::NoToken),
        (clean[..clean.len() - 1].to_owned(), LinkError::BadToken),
        (format!("{clean}0"), LinkError::BadToken),
        (format!("{clean}\nRejoin: {}", clean.replace("join", "seat")), LinkError::TwoLinks),
        (clean.replace("https", "file"), LinkError::NotAnAddress),
        (clean.replace("//", "//friend.example@"), LinkError::NotAnAddress),
        (clean.replace(".org", ".org:70000"), LinkError::NotAnAddress),
    ] {
        assert_eq!(sent.parse::<Link>(), Err(error), "{sent}");
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    prop_oneof![
        Just(Value::Null),
        any::<i64>().prop_map(Value::from),
        prop::sample::select(vec![0, 1, 2, u32::MAX.into(), u64::MAX]).prop_map(Value::from),
        "[0-8]{0,44}|red|yellow|move|accept|resign|.{0,70}".prop_map(Value::from),
    ]
}

/// Any bytes, or a real message with a field or some bytes changed.
fn any_message() -> impl Strategy<Value = String> {
    let documented = || prop::sample::select(documented_messages());
    let with_field =
        (documented(), any::<Index>(), any_value()).prop_map(|(mut json, field, value)| {
            let fields = json.as_object_mut().unwrap();
            let index = field.index(fields.len());
            *fields.values_mut().nth(index).unwrap() = value;
            json.to_string().into_bytes()
        });
    let with_bytes =
        (documented(), any::<Index>(), any::<Vec<u8>>()).prop_map(|(json, at, new)| {
            let mut bytes = json.to_string().into_bytes();
            let at = at.index(bytes.len());
            bytes.splice(at..=at, new.into_iter().take(3));
            bytes
        });
    prop_oneof![any::<Vec<u8>>(), with_field, with_bytes]
        .prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn nothing_that_one_player_sends_harms_the_other(message in any_message()) {
        let mut club = Club::new(Disk::default(), Limits::default());
        let [alice, bob] = club.pair("44");
        club.settle(Event::Received(ClientId(alice as u64), message));
        prop_assert_eq!(&club.standing(bob).status, &Status::Connected);
        prop_assert!(club.moves(bob).starts_with("44") && club.moves(bob).len() <= 3);
    }

    #[test]
    fn a_stored_room_with_a_damaged_field_is_refused_or_served(
        field in "/revision|/changed|/(red|yellow)(/name|/wins|/acted)?|/board/(game|moves|resigned)",
        value in any_value(),
    ) {
        let disk = Disk::default();
        let mut club = Club::new(disk.clone(), Limits::default());
        let seats = club.pair("44").map(|player| club.seat(player));
        let (invitation, json) = disk.rooms.lock().pop_first().unwrap();
        let mut json: Value = serde_json::from_str(&json).unwrap();
        *json.pointer_mut(&field).unwrap() = value;
        if serde_json::from_value::<Room>(json.clone()).is_ok() {
            disk.rooms.lock().insert(invitation, json.to_string());
            let mut club = Club::new(disk, Limits::default());
            for seat in seats {
                let player = club.arrive_from(HOME, seat, Greeting::Rejoin);
                prop_assert_ne!(&club.standing(player).status, &Status::Connecting);
            }
            club.wait_days(31);
        }
    }

    #[test]
    fn whatever_a_host_sends_a_player_is_shown_a_legal_game_and_plain_names(message in any_message()) {
        let mut session = session(Token::random(), Greeting::Rejoin);
        session.received(&message);
        if let Some(view) = session.standing().view.clone() {
            let name = view.friends_name().unwrap_or_default();
            prop_assert_eq!(text::printable(name), name);
            prop_assert!(view.board.played().moves().len() <= 100);
            prop_assert_eq!(session.standing().clocks().is_some(), view.board.clocks.is_some());
            session.act(&view, drop_in('1'));
            prop_assert!(session.take_outgoing().is_some());
        } else {
            prop_assert!(session.has_failed() || message.contains("refused"));
        }
    }

    #[test]
    fn a_damaged_stored_game_is_dropped_or_can_be_shown_and_played(
        view in any_message(),
        unsent in any_message(),
    ) {
        let [view, unsent] = [view, unsent].map(|it| serde_json::from_str::<Value>(&it).unwrap_or_default());
        let session = session(Token::random(), Greeting::Rejoin).resumed(&view, &unsent);
        let standing = session.standing();
        prop_assert_eq!(standing.expected_board().is_some(), standing.view.is_some());
        if let Some(game) = LinkGame::stored(Token::random(), &view, true) {
            prop_assert!(standing.view.is_some());
            prop_assert_eq!(game.rematch().link().board.played().moves().len(), 0);
        }
    }

    #[test]
    fn what_is_read_from_a_damaged_link_is_plain_and_reads_back_the_same(
        mark in "join|seat",
        at: Index,
        length in 0_usize..4,
        new in ".{0,3}|[a-f0-9:@/.#=?% ]{0,3}",
    ) {
        let mut bytes = format!("Come: <https://example.org:7474/play/#{mark}={TOKEN}>.").into_bytes();
        let start = at.index(bytes.len());
        let end = (start + length).min(bytes.len());
        bytes.splice(start..end, new.bytes());
        if let Ok(link) = String::from_utf8_lossy(&bytes).parse::<Link>() {
            let written = link.to_string();
            prop_assert_eq!(&text::printable(&written), &written);
            prop_assert_eq!(written.parse(), Ok(link));
        }
    }

    #[test]
    fn what_is_read_as_an_address_or_a_name_reads_back_the_same(
        typed in "(https?://)?[a-zA-Z0-9:@/.\\[\\]%?#<> é-]{0,20}|.{0,70}",
    ) {
        if let Ok(host) = typed.parse::<HostAddress>() {
            prop_assert_eq!(text::printable(&host.to_string()), host.to_string());
            let link = Link { host, pass: Pass::Invitation(Token::random()) };
            prop_assert_eq!(link.to_string().parse(), Ok(link));
        }
        if let Ok(name) = typed.parse::<Name>() {
            prop_assert_eq!(name.as_str().parse(), Ok(name.clone()));
        }
    }
}
