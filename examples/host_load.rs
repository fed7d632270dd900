//! Plays many games at once on a host of its own, on loopback, and times each move's way to the
//! other player.
//!
//! Usage: `host_load PATH_TO_DROPJUMP [GAMES…]`. Each game is 42 moves at one a second.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt, future};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{self, Instant},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const DRAWN_GAME: &str = "442761225377252342545563474175371666631311";
const MOST_GAMES: usize = 5000;
/// A move that has not arrived by then counts as lost, and so does the rest of its game.
const PATIENCE: Duration = Duration::from_secs(10);

struct Host(Child);

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let program = arguments.next().ok_or("give the path of dropjump")?;
    let counts: Vec<usize> =
        arguments.map(|count| count.parse()).collect::<std::result::Result<_, _>>()?;
    if counts.iter().any(|count| !(1..=MOST_GAMES).contains(count)) {
        return Err(format!("give from 1 to {MOST_GAMES} games").into());
    }
    rlimit::increase_nofile_limit(3 * MOST_GAMES as u64)?;
    println!("games   moves  lost  median ms  99th ms  host's peak MB");
    for games in if counts.is_empty() { vec![100, 1000] } else { counts } {
        measure(&program, games).await?;
    }
    Ok(())
}

async fn measure(program: &str, games: usize) -> Result<()> {
    // The system's folder for temporary files may be in memory, where a sync costs nothing.
    let home = tempfile::tempdir_in(".")?;
    let most = (2 * games).to_string();
    let mut command = Command::new(program);
    command.args(["host", "--listen", "127.0.0.1:0"]).env("DROPJUMP_HOME", home.path());
    for flag in ["--max-connections", "--max-connections-per-address", "--max-games-per-address"] {
        command.args([flag, &most]);
    }
    let mut host = Host(command.stdout(Stdio::piped()).spawn()?);
    let mut first_line = String::new();
    BufReader::new(host.0.stdout.take().ok_or("no output")?).read_line(&mut first_line)?;
    let address = first_line.trim().strip_prefix("Listening on http://").ok_or("no host")?;

    // Each game begins as soon as it is seated, at a random moment of the second.
    let mut playing = Vec::new();
    for _ in 0..games {
        playing.push(tokio::spawn(play(time::timeout(PATIENCE, seat_two(address)).await??)));
    }
    let mut times = future::try_join_all(playing).await?.concat();
    times.sort();
    let moves = games * DRAWN_GAME.len();
    let lost = moves - times.len();
    let percentile = |share: usize| {
        times.get(times.len() * share / 100).map_or(f64::NAN, |time| 1000.0 * time.as_secs_f64())
    };
    let memory = peak_megabytes(host.0.id()).map_or("?".to_owned(), |peak| peak.to_string());
    println!(
        "{games:5} {moves:7} {lost:5} {:10.1} {:8.1} {memory:>15}",
        percentile(50),
        percentile(99)
    );
    if lost > 0 { Err("moves were lost".into()) } else { Ok(()) }
}

async fn seat_two(address: &str) -> Result<[Socket; 2]> {
    let mut red = greet(address, json!({"to": "invite", "color": "red"})).await?;
    let state = wait_for(&mut red, "").await?;
    let mut yellow =
        greet(address, json!({"to": "join", "invitation": state["invitation"]})).await?;
    wait_for(&mut yellow, "").await?;
    Ok([red, yellow])
}

async fn greet(address: &str, mut hello: Value) -> Result<Socket> {
    hello["protocol"] = json!(1);
    hello["type"] = json!("hello");
    hello["seat"] = json!(format!("{:032x}", rand::random::<u128>()));
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let url = format!("ws://{address}/ws");
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?;
    socket.send(Message::text(hello.to_string())).await?;
    Ok(socket)
}

/// Returns the time that each move took from one player to the other, up to the first lost one.
async fn play(mut players: [Socket; 2]) -> Vec<Duration> {
    let start = Instant::now() + Duration::from_millis(rand::random_range(0..1000));
    let mut times = Vec::new();
    for (ply, column) in DRAWN_GAME.char_indices() {
        time::sleep_until(start + Duration::from_secs(ply as u64)).await;
        let act = json!({
            "protocol": 1, "type": "act", "number": ply / 2 + 1, "game": 1, "ply": ply,
            "action": "move", "column": column,
        });
        let sent = Instant::now();
        let has_arrived = async {
            players[ply % 2].send(Message::text(act.to_string())).await.is_ok()
                && wait_for(&mut players[1 - ply % 2], &DRAWN_GAME[..=ply]).await.is_ok()
        };
        if time::timeout(PATIENCE, has_arrived).await != Ok(true) {
            break;
        }
        times.push(sent.elapsed());
    }
    times
}

/// Returns the next state that has `moves`.
async fn wait_for(socket: &mut Socket, moves: &str) -> Result<Value> {
    loop {
        if let Message::Text(text) = socket.next().await.ok_or("the host has hung up")?? {
            let message: Value = serde_json::from_str(&text)?;
            if message["type"] == "refused" {
                return Err(format!("the host says {message}").into());
            } else if message["moves"] == moves {
                return Ok(message);
            }
        }
    }
}

/// `None` on a system other than Linux.
fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * 1024 / 1_000_000)
}
