//! Reads and checks an export. Unlike a stored file, it is used whole or not at all.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, value::RawValue};

use super::{FORMAT, VERSION};
use crate::{
    reading::{self, Measured},
    rules::text,
    store::{
        Damage, Fault, GameFile, GameId, MyBoards, Preferences, Problem, Settings, SharedError,
        games::Current,
        json::{self, Sections},
        migrate,
        profiles::Profile,
    },
};

/// The most bytes in the name of a game's file. File systems allow 255, and a fork's is longer.
const LONGEST_NAME: usize = 200;
/// The most files of one game. Each is compared with each.
const MOST_FORKS: usize = 100;

/// An export that has been checked. Its games stay as text until they are stored.
pub(crate) struct Export<'a> {
    pub(super) profile: Profile,
    pub(super) settings: Settings,
    pub(super) preferences: Preferences,
    pub(super) boards: MyBoards,
    pub(super) current: Current,
    pub(super) games: BTreeMap<GameId, &'a RawValue>,
    /// A line of JSON each.
    pub(super) facts: Vec<String>,
}

/// Why an import has failed. Only with `CutShort` may a part of it be stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ImportError {
    NotAnExport,
    BadFile(Fault),
    BadGame(Problem),
    /// A local file or folder that the import needs cannot be read.
    Unusable(Problem),
    /// A write has failed, for this cause. The same import can be made again.
    CutShort(SharedError),
}

impl From<Fault> for ImportError {
    fn from(fault: Fault) -> Self {
        Self::BadFile(fault)
    }
}

impl<'a> Export<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, ImportError> {
        let sections = Sections::parse(text).map_err(|fault| {
            if text.contains(FORMAT) { fault.into() } else { ImportError::NotAnExport }
        })?;
        let format: String = sections.get("format").unwrap_or_default();
        if !text::trim(&format).eq_ignore_ascii_case(FORMAT) {
            return Err(ImportError::NotAnExport);
        }
        let version = json::version(&sections.get("version").unwrap_or(Value::from(1)), VERSION)?;

        let mut games = check_games(sections.get("games")?, |_| false)?;
        let current = sections.document("current", reading::SIZE_LIMIT)?;
        let facts = if version == VERSION {
            let may_be_newer = |fault: &_| matches!(fault, Fault::Newer(_) | Fault::Unknown { .. });
            games.extend(check_games(sections.get("unopened")?, may_be_newer)?);
            let facts: Vec<&RawValue> = sections.get("facts")?;
            facts.into_iter().map(fact_line).collect::<Result<_, _>>()?
        } else {
            let files = games.iter().filter_map(|(id, json)| GameFile::parse(id, json.get()).ok());
            migrate::facts_of_export(&sections, files, &current)?
                .iter()
                .map(|fact| fact.to_line())
                .collect()
        };
        Ok(Self {
            profile: sections.optional("profile", reading::SIZE_LIMIT)?,
            settings: sections.document("settings", reading::SIZE_LIMIT)?,
            preferences: sections.document("preferences", reading::SIZE_LIMIT)?,
            boards: sections.optional("boards", reading::SIZE_LIMIT)?,
            current,
            games,
            facts,
        })
    }
}

/// A fact as one line, even if an editor has spread it over several.
fn fact_line(fact: &RawValue) -> Result<String, Fault> {
    reading::check_size(Measured::Fact, fact.get().len() + 1, reading::SIZE_LIMIT)
        .map_err(Fault::of_reading)?;
    let fact: Value =
        serde_json::from_str(fact.get()).map_err(|_| Damage::WrongSection("facts".to_owned()))?;
    Ok(fact.to_string())
}

fn check_games(
    games: BTreeMap<String, &RawValue>,
    is_allowed: impl Fn(&Fault) -> bool,
) -> Result<BTreeMap<GameId, &RawValue>, ImportError> {
    let mut forks: HashMap<String, usize> = HashMap::new();
    let mut check = |name: &str, json: &RawValue| {
        let id = GameId::try_from(name.to_owned()).ok().filter(|_| name.len() <= LONGEST_NAME);
        let id = id.ok_or(Damage::GameName)?;
        let count = forks.entry(id.family().to_owned()).or_default();
        *count += 1;
        if *count > MOST_FORKS {
            return Err(Fault::Damaged(Damage::TooManyForks { most: MOST_FORKS }));
        }
        reading::check_size(Measured::Whole, json.get().len(), reading::SIZE_LIMIT)
            .map_err(Fault::of_reading)?;
        match GameFile::parse(&id, json.get()) {
            Ok(file) => file.source.print(Measured::Whole).map(|_| id).map_err(Fault::of_reading),
            Err(fault) if is_allowed(&fault) => Ok(id),
            Err(fault) => Err(fault.in_part(Damage::WrongForm)),
        }
    };
    let checked = games.into_iter().map(|(name, json)| match check(&name, json) {
        Ok(id) => Ok((id, json)),
        Err(fault) => Err(ImportError::BadGame(Problem::in_place(&name, fault))),
    });
    checked.collect()
}
