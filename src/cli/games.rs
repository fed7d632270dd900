//! `dropjump games`

use std::io::{self, BufWriter, Write};

use super::Failure;
use crate::store::Store;

pub(super) fn run() -> Result<(), Failure> {
    let (mut store, mut output) = (Store::of_this_user(), BufWriter::new(io::stdout().lock()));
    let ids = store.game_ids();
    let listed = ids
        .iter()
        .filter_map(|id| store.load_game(id))
        .try_for_each(|file| writeln!(output, "{}", file.game().line));
    // A file that was set aside is told of even if nobody reads the list to its end.
    for problem in store.take_problems() {
        let _ = writeln!(io::stderr(), "warning: {problem}");
    }
    Ok(listed.and_then(|()| output.flush())?)
}
