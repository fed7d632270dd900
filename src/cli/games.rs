//! `dropjump games`

use std::io::{self, BufWriter, Write};

use super::Failure;
use crate::{store::Store, words};

pub(super) fn run() -> Result<(), Failure> {
    let mut store = Store::of_this_user();
    let mut output = BufWriter::new(io::stdout().lock());
    let ids = store.game_ids();
    let listed = ids
        .iter()
        .filter_map(|id| store.load_game(id))
        .try_for_each(|file| writeln!(output, "{}", file.game().line));
    // A file that was set aside is told of even if nobody reads the list to its end.
    warn_of_problems(&mut store);
    Ok(listed.and_then(|()| output.flush())?)
}

pub(super) fn warn_of_problems(store: &mut Store) {
    for problem in store.take_problems() {
        let _ = writeln!(io::stderr(), "warning: {}", words::store::problem(&problem));
    }
}
