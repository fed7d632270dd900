//! Takes out of a text what keyboards, word processors, chats and spreadsheets put in.

/// What a spreadsheet writes in a cell whose formula failed. It must not pass for a comment.
const FAILED_CELLS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

/// A tidy line in lower case.
#[derive(Clone)]
pub(super) struct Line {
    /// Its place in the text, counted from 1.
    pub(super) number: usize,
    pub(super) text: String,
}

/// The lines of `text` that are not empty once they are tidy.
pub(super) fn lines(text: &str) -> Vec<Line> {
    let text = text.replace("\r\n", "\n");
    let written = text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
    (1..)
        .zip(written)
        .map(|(number, written)| Line { number, text: line(written).to_ascii_lowercase() })
        .filter(|line| !line.text.trim_matches(' ').is_empty())
        .collect()
}

/// One line in plain characters, without its quotes and its comment.
pub(crate) fn line(written: &str) -> String {
    let mut plain = String::new();
    if !is_markup(written.trim_start_matches('\u{feff}').trim()) {
        // A word processor turns three empty cells into an ellipsis.
        plain.extend(written.replace('…', "...").chars().filter_map(plain_character));
    }
    plain.truncate(comment_start(&plain).unwrap_or(plain.len()));
    plain
}

/// Whether `c` parts two words, or two cells of a spreadsheet's row.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// The words of a line, which are also the cells of a spreadsheet's row that are not empty.
pub(crate) fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|cell| !cell.is_empty())
}

/// Whether the line is Markdown's fence around code, or tells Excel which separator a file has.
fn is_markup(line: &str) -> bool {
    let is_fence = line
        .strip_prefix("```")
        .is_some_and(|language| language.chars().all(|c| c.is_ascii_alphabetic()));
    is_fence || line.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1)
}

/// The ASCII character that `c` stands for, `c` itself, or `None` if it means nothing in a game.
fn plain_character(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => plain_character(char::from_u32(c as u32 - FULL_WIDTH_OFFSET)?),
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '‹' | '›' | '「'..='』' => None,
        // These have no width: a soft hyphen, joiners, marks of direction and a byte-order mark.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}' => None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' => None,
        // These make an emoji or a keycap of the character before them.
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => None,
        '‐'..='―' | '−' => Some('-'),
        '、' => Some(','),
        '。' => Some('.'),
        '│' | '┃' | '║' => Some('|'),
        '─'..='╿' => Some('-'),
        '\t' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// Where a comment begins. A `#` amid digits, as in `44#53`, is more likely a slip of the finger.
fn comment_start(line: &str) -> Option<usize> {
    line.match_indices('#').map(|(index, _)| index).find(|&index| {
        let (before, comment) = line.split_at(index);
        let is_digit = |c: char| c.is_ascii_digit();
        let is_amid_digits = before.ends_with(is_digit) && comment[1..].starts_with(is_digit);
        !is_amid_digits && !FAILED_CELLS.iter().any(|cell| comment.starts_with(cell))
    })
}
