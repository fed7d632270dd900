//! The flags `--size` and `--connect`.

use clap::Args;

use super::Failure;
use crate::rules::four::Board;

#[derive(Args)]
pub(super) struct BoardOptions {
    /// The columns and the rows of the board, each from 4 to 10 [default: 7x6]
    #[arg(long, value_name = "COLUMNSxROWS")]
    size: Option<String>,
    /// How many discs in a line win, from 3 to 6 [default: 4]
    #[arg(long, value_name = "N")]
    connect: Option<String>,
}

impl BoardOptions {
    pub(super) fn are_given(&self) -> bool {
        self.size.is_some() || self.connect.is_some()
    }

    pub(super) fn board(&self) -> Result<Board, Failure> {
        Board::CLASSIC.with(self.size.as_deref(), self.connect.as_deref()).map_err(Failure::usage)
    }
}
