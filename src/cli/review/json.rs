use std::io::Write;

use serde::Serialize;

use crate::cli::Failure;

/// Prints `review` as one line of JSON.
pub(super) fn print(review: &impl Serialize, output: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(output, "{}", serde_json::to_string(review).map_err(Failure::input)?)?)
}
