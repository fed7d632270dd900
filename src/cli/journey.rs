//! `dropjump journey`

use std::io::{self, Write};

use super::Failure;
use crate::coach::pegs::journey;

pub(super) fn run() -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    for problem in journey::problems() {
        writeln!(output, "{} {} {}", problem.number, problem.par, problem.line)?;
    }
    Ok(())
}
