//! Alice (`R`) plays Bob (`B`) in the terminal. With a level as its argument, Bob is the computer:
//!
//! ```sh
//! cargo run --no-default-features --example two_players -- medium
//! ```

use dropjump::{
    players::Computer,
    terminal::{Console, Human, play_four},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let console = Console::stdio();
    let mut alice = Human::new("Alice", 'R', &console);
    match std::env::args().nth(1) {
        Some(level) => play_four(
            &console,
            &mut alice,
            &mut Computer::new("Bob", 'B', level.parse()?, rand::random()),
        )?,
        None => play_four(&console, &mut alice, &mut Human::new("Bob", 'B', &console))?,
    };
    Ok(())
}
