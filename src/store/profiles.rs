//! The people who play on one device, and which of them a store is for.

use std::{fmt, io, mem, ops::Not, str::FromStr};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{
    Document, FriendSeats, MyBoards, Preferences, ProfileId, Settings, Store, backend::Area,
};
use crate::rules::text;

/// In characters.
const LONGEST_NAME: usize = 40;

/// Two names are equal if they differ only in letter case, or in how Unicode spells their letters.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ProfileName(String);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Profile {
    pub(crate) name: Option<ProfileName>,
    /// The number of its picture.
    pub(crate) face: u8,
    /// A child starts at a gentler level, and sees no rating and few words.
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) child: bool,
}

/// Unlike two names, two profiles differ if a letter's case does, so that such a change is stored.
impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        let [own_name, other_name] = [self, other].map(|it| it.name.as_ref().map(|name| &name.0));
        own_name == other_name && self.face == other.face && self.child == other.child
    }
}

impl Document for Profile {
    const FILE: &str = "profile.json";
}

impl FromStr for ProfileName {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let name = text::trim(typed).split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            Err("a profile's name cannot be empty".to_owned())
        } else if name.chars().count() > LONGEST_NAME {
            Err(format!("a profile's name has at most {LONGEST_NAME} characters"))
        } else if text::printable(&name) != name {
            Err("a profile's name cannot have a control code".to_owned())
        } else {
            Ok(Self(name))
        }
    }
}

impl TryFrom<String> for ProfileName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl PartialEq for ProfileName {
    fn eq(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|name| name.0.nfkc().flat_map(char::to_lowercase));
        own.eq(other)
    }
}

impl fmt::Display for ProfileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Store {
    pub(super) fn with_last_profile(mut self) -> Self {
        let last = self.load::<Settings>().profile;
        if self.later_profiles().contains(&last) {
            self.profile = last;
        }
        self
    }

    pub(crate) const fn profile_id(&self) -> ProfileId {
        self.profile
    }

    /// A store on the same files, for the profile `id`.
    pub(crate) fn for_profile(&self, id: ProfileId) -> Self {
        let backend = self.backend.clone();
        Self { backend, profile: id, ..self.scratch_copy() }
    }

    /// Makes a new profile. It fails if the name is taken.
    pub(crate) fn add_profile(
        &mut self,
        name: &ProfileName,
        face: u8,
        child: bool,
    ) -> io::Result<ProfileId> {
        if self.profiles().iter().any(|(_, taken)| taken == name) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        let mut new = self.for_profile(self.profile);
        new.switch_to_or_make(name)?;
        new.update(|profile: &mut Profile| {
            *profile = Profile { name: profile.name.take(), face, child }
        })?;
        Ok(new.profile)
    }

    /// The oldest first. There is none until something is stored.
    pub(crate) fn profiles(&mut self) -> Vec<(ProfileId, ProfileName)> {
        let first = self.as_profile(ProfileId::FIRST, Self::has_data).then_some(ProfileId::FIRST);
        let ids = first.into_iter().chain(self.later_profiles());
        ids.map(|id| (id, self.as_profile(id, Self::profile_name))).collect()
    }

    /// A profile that was never named is called what friends see, or else "Player".
    pub(crate) fn profile_name(&mut self) -> ProfileName {
        let name = self.load::<Profile>().name;
        name.or_else(|| self.load::<Preferences>().name.parse().ok()).unwrap_or_else(|| {
            ProfileName(match self.profile {
                ProfileId::FIRST => "Player".to_owned(),
                ProfileId(number) => format!("Player {number}"),
            })
        })
    }

    /// Makes this the store of the profile of that `name`. Returns whether there is one.
    pub(crate) fn switch_to(&mut self, name: &ProfileName) -> bool {
        let found = self.profiles().into_iter().find(|(_, other)| other == name);
        found.map(|(id, _)| self.profile = id).is_some()
    }

    /// As [`Self::switch_to`], but a profile that does not exist is made.
    pub(crate) fn switch_to_or_make(&mut self, name: &ProfileName) -> io::Result<()> {
        let profiles = self.profiles();
        let lock = self.backend.lock()?;
        let mut id = ProfileId::FIRST;
        for (other, other_name) in profiles {
            self.profile = other;
            let is_wanted = other_name == *name;
            // Store each default name, so that a later change to the preferences cannot rename the
            // profile.
            self.update_locked(|profile: &mut Profile| profile.name = Some(other_name), &lock)?;
            if is_wanted {
                return Ok(());
            }
            id = ProfileId(other.0.saturating_add(1));
        }
        // Another process may have taken a number since the profiles were listed.
        loop {
            self.profile = id;
            let mut is_ours = false;
            let claim = |profile: &mut Profile| {
                is_ours = profile.name.get_or_insert_with(|| name.clone()) == name;
            };
            self.update_locked(claim, &lock)?;
            if is_ours {
                return Ok(());
            }
            id.0 = id.0.checked_add(1).ok_or(io::ErrorKind::QuotaExceeded)?;
        }
    }

    /// Makes this store's profile the one that is used when none is named.
    pub(crate) fn remember_profile(&mut self) -> io::Result<()> {
        let profile = self.profile;
        self.update(|settings: &mut Settings| settings.profile = profile)
    }

    /// Every profile but the first, in order.
    pub(super) fn later_profiles(&mut self) -> Vec<ProfileId> {
        let names = self.or_report(self.list(Area::Profiles));
        let mut ids: Vec<_> =
            names.iter().filter_map(|name| name.parse().ok()).map(ProfileId).collect();
        ids.retain(|&id| id > ProfileId::FIRST);
        ids.sort_unstable();
        ids
    }

    fn as_profile<T>(&mut self, id: ProfileId, read: fn(&mut Self) -> T) -> T {
        let own = mem::replace(&mut self.profile, id);
        let found = read(self);
        self.profile = own;
        found
    }

    pub(super) fn has_data(&mut self) -> bool {
        let documents = [Profile::FILE, MyBoards::FILE, FriendSeats::FILE];
        let has = |area, is_data: &dyn Fn(&str) -> bool| {
            self.backend.list(area).map_or(true, |names| names.iter().any(|name| is_data(name)))
        };
        has(Area::Data(self.profile), &|name| documents.contains(&name))
            || has(Area::Facts(self.profile), &|_| true)
            || has(Area::Games(self.profile), &|_| true)
            || self.has_old_files()
            || !self.load::<Preferences>().name.is_empty()
    }
}
