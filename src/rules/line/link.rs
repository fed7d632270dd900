//! A game in the address of the browser's page: `https://example.org/index.html?game=four+4453`.

use std::collections::BTreeSet;

use super::{
    Conventions, GameLine, LineError, StudyLine, document, label,
    link_escapes::{self, ENDS},
    study,
    tidy::{self, Line},
};
use crate::rules::{GameKind, four::Board, text};

const PARAMETER: &str = "game";
/// What can precede the parameter's name. `&amp;` is how HTML source writes `&`.
const INTRODUCERS: [&str; 3] = ["?", "&", "&amp;"];
/// What a sentence or a spreadsheet's row puts right after a link. A dot may be an empty cell.
const PUNCTUATION: [char; 8] = [',', ';', ':', '!', '?', '*', '_', '|'];

impl GameLine {
    /// The link that opens this game on `page`. Any query or fragment of `page` is left out.
    ///
    /// ```
    /// use dropjump::rules::GameLine;
    ///
    /// let line: GameLine = "four 4453".parse()?;
    /// let link = line.link("https://example.org/play/#top");
    /// assert_eq!(link, "https://example.org/play/?game=four+4453");
    /// assert_eq!(format!("Your move: <{link}>").parse::<GameLine>()?, line);
    /// # Ok::<(), dropjump::rules::LineError>(())
    /// ```
    pub fn link(&self, page: &str) -> String {
        link_to(&self.to_string(), page)
    }

    /// The game in the query of a page's address, such as `?game=four+4453&lang=en`, or `None` if
    /// the query has no `game`.
    pub fn from_query(query: &str) -> Option<Result<Self, LineError>> {
        Some(StudyLine::from_query(query)?.map(|study| study.main_line()))
    }
}

impl StudyLine {
    /// The link that opens this study on `page`, as [`GameLine::link`] does for a game.
    pub fn link(&self, page: &str) -> String {
        link_to(&self.to_string(), page)
    }

    /// The text that Share gives: a link if there is a `page`, with jumps as the window writes them.
    #[cfg(feature = "gui")]
    pub(crate) fn shared(&self, page: Option<&str>) -> String {
        let text = format!("{self:#}");
        page.map(|page| link_to(&text, page)).unwrap_or(text)
    }

    /// The study in the query of a page's address, or `None` if the query has no `game`.
    pub fn from_query(query: &str) -> Option<Result<Self, LineError>> {
        let query = query.strip_prefix('?').unwrap_or(query);
        let games: BTreeSet<_> = form_urlencoded::parse(query.as_bytes())
            .filter(|(name, _)| name.eq_ignore_ascii_case(PARAMETER))
            .map(|(_, game)| game)
            .collect();
        let game = games.first()?;
        Some(if games.len() > 1 { Err(LineError::Repeated(PARAMETER)) } else { read_decoded(game) })
    }
}

fn link_to(game: &str, page: &str) -> String {
    let page = page.split(['?', '#']).next().unwrap_or_default();
    let value: String = form_urlencoded::byte_serialize(game.as_bytes()).collect();
    // A chat would take an asterisk or a trailing underscore for emphasis, and a trailing dot for a
    // full stop.
    let value = value.replace('*', "%2A");
    match (value.strip_suffix('.'), value.strip_suffix('_')) {
        (Some(value), _) => format!("{page}?{PARAMETER}={value}%2E"),
        (_, Some(value)) => format!("{page}?{PARAMETER}={value}%5F"),
        _ => format!("{page}?{PARAMETER}={value}"),
    }
}

/// Whether `text` holds a link to a game.
pub(crate) fn is_in(text: &str) -> bool {
    places(&text.to_ascii_lowercase()).next().is_some()
}

/// The game in `text`, whether linked or written out. `conventions` do not apply to a link.
pub(super) fn read(text: &str, conventions: Conventions) -> Result<StudyLine, LineError> {
    // A link in a note is only text.
    let mut linking = tidy::lines(&study::without_notes(text));
    linking.retain(|line| is_in(&line.text));
    let is_linking =
        |line: &Line| linking.binary_search_by_key(&line.number, |it| it.number).is_ok();
    let written = if linking.is_empty() {
        study::read(text, conventions)
    } else {
        let others: Vec<Line> =
            tidy::lines(text).into_iter().filter(|it| !is_linking(it)).collect();
        document::read(&others, conventions).map(StudyLine::from)
    };
    let is_prose = matches!(written, Err(LineError::UnknownGame(_) | LineError::Empty));
    if linking.is_empty() && !is_prose {
        return written;
    }
    // A link in a comment counts only if there is no other game, as in "Game #3: LINK".
    let mut lines = tidy::lines(&with_studies_encoded(text).replace('#', ">"));
    lines.retain(|line| linking.is_empty() || is_linking(line));
    match (read_links(&lines)?, written) {
        (Some((linked, number)), Ok(written)) if differs(&written, &linked) => {
            Err(LineError::TwoGames(number))
        }
        (Some((linked, _)), _) => Ok(linked),
        (None, Err(_)) if text.contains("://") && !text.contains("pos=") => {
            Err(LineError::LinkWithoutGame)
        }
        (None, written) => written,
    }
}

fn with_studies_encoded(text: &str) -> String {
    let mut encoded = String::new();
    for line in tidy::with_plain_line_breaks(text).split('\n') {
        let mut done = 0;
        for place in places(&line.to_ascii_lowercase()) {
            if let Some(before) = line.get(done..place) {
                encoded += before;
                done = line.len() - link_escapes::encode_study(&line[place..], &mut encoded).len();
            }
        }
        encoded.extend([&line[done..], "\n"]);
    }
    encoded
}

/// Whether what is `written` beside a link is another game. A lone dash reads as the empty Connect
/// Four board, but there it is only prose.
fn differs(written: &StudyLine, linked: &StudyLine) -> bool {
    ![linked.main_line(), GameLine::Four(Default::default())].contains(&written.main_line())
}

/// The game to which all the links in `lines` lead, and the number of the first one's line.
fn read_links(lines: &[Line]) -> Result<Option<(StudyLine, usize)>, LineError> {
    // A note keeps its capitals.
    let with_capitals: Vec<String> =
        lines.iter().map(|it| tidy::without_quotes(&it.drawn)).collect();
    let mut links = lines.iter().zip(&with_capitals).flat_map(|(line, text)| {
        places(&line.text).map(move |place| (line, Value::at(&text[place..]), place))
    });
    let Some((line, value, place)) = links.next() else { return Ok(None) };
    let game = value.read()?;
    if let Some((second, ..)) =
        links.find(|(_, other, _)| !other.text.eq_ignore_ascii_case(value.text))
    {
        return Err(LineError::TwoGames(second.number));
    }
    let (before, _link) = line.text[..place].rsplit_once(char::is_whitespace).unwrap_or_default();
    match document::read(&tidy::lines(before), Conventions::default()) {
        Ok(written)
            if label::split(before, Board::CLASSIC).is_some() && written != game.main_line() =>
        {
            Err(LineError::TwoGames(line.number))
        }
        _ => Ok(Some((game, line.number))),
    }
}

/// Where each value of the parameter begins in `line`, which is in lower case.
fn places(line: &str) -> impl Iterator<Item = usize> {
    line.match_indices(PARAMETER).filter_map(|(index, _)| {
        let (before, rest) = line.split_at(index);
        let is_parameter = INTRODUCERS.iter().any(|mark| before.ends_with(mark))
            && rest[PARAMETER.len()..].starts_with('=');
        is_parameter.then_some(index + PARAMETER.len() + 1)
    })
}

/// The game in a link, still encoded.
struct Value<'a> {
    text: &'a str,
    /// The word after the link, if only a space separates them.
    next_word: Option<&'a str>,
}

impl<'a> Value<'a> {
    /// The value with which `rest` begins.
    fn at(rest: &'a str) -> Self {
        let word = rest.split(|c: char| c.is_whitespace() || ENDS.contains(&c)).next();
        let word = word.unwrap_or_default();
        let after = rest[word.len()..].strip_prefix(char::is_whitespace);
        let next_word = after.and_then(|after| after.split_whitespace().next());
        // A link that was typed by hand may have the line's own spaces.
        let has_spaces = word.eq_ignore_ascii_case(GameKind::Pegs.id())
            || word.eq_ignore_ascii_case(GameKind::Four.id())
                && next_word.is_some_and(label::is_notation);
        let value =
            if has_spaces { rest.split(ENDS).next().unwrap_or(rest).trim_end() } else { word };
        let text = value.trim_end_matches(PUNCTUATION);
        Self { text, next_word: next_word.filter(|_| !has_spaces && text == value) }
    }

    fn read(&self) -> Result<StudyLine, LineError> {
        // A custom board would take a sentence's dot for one more hole. Our links never end in one.
        let lower = self.text.to_ascii_lowercase();
        let is_ours = lower.contains("pegs+custom") && lower.contains("position%3d");
        let text = if is_ours { self.text.trim_end_matches('.') } else { self.text };
        let game = read_encoded(text).or_else(|error| match self.text.strip_suffix('.') {
            // The dot after a position's last cell ends the sentence.
            Some(text) => read_encoded(text).map_err(|_| error),
            None => Err(error),
        })?;
        let goes_on = |word: &&str| {
            word.contains(|c: char| c.is_ascii_digit())
                && !self.text.ends_with('.')
                && read_decoded(&format!("{game} {word}")).is_ok()
        };
        match self.next_word.filter(goes_on) {
            Some(word) => Err(LineError::MovesAfterLink(text::excerpt(word))),
            None => Ok(game),
        }
    }
}

fn read_encoded(value: &str) -> Result<StudyLine, LineError> {
    StudyLine::from_query(&format!("{PARAMETER}={value}"))
        .unwrap_or(Err(LineError::LinkWithoutGame))
}

fn read_decoded(game: &str) -> Result<StudyLine, LineError> {
    // Only a note or a heading has a plus in it. Any other means that the link was encoded twice.
    let game = if game.contains(['{', '\n']) { game.to_owned() } else { game.replace('+', " ") };
    match study::read(&game, Conventions::default()) {
        Ok(game) => Ok(game),
        Err(LineError::Empty) => Err(LineError::LinkWithoutGame),
        Err(error) => Err(LineError::InLink(Box::new(error))),
    }
}
