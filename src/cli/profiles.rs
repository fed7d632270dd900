//! `--profile`, and `dropjump profiles`

use std::io::{self, Write};

use clap::Args;

use super::Failure;
use crate::{
    store::{ProfileName, Store},
    words,
};

#[derive(Args, Clone, Default)]
pub(super) struct ProfileOption {
    /// Whose games and progress to use [default: the profile that was used last]
    #[arg(long = "profile", value_name = "NAME")]
    pub(super) name: Option<ProfileName>,
}

impl ProfileOption {
    /// The option may stand before the command or after it.
    pub(super) fn or(self, before_command: &Self) -> Result<Self, Failure> {
        match (self.name, &before_command.name) {
            (Some(one), Some(other)) if one != *other => {
                Err(Failure::usage("--profile names two profiles"))
            }
            (one, other) => Ok(Self { name: one.or(other.clone()) }),
        }
    }

    /// Runs `work` on the profile's store, and then warns of the files that have problems.
    pub(super) fn with_store<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut store = Store::of_this_user();
        let done = self.switch(&mut store).and_then(|()| work(&mut store));
        for problem in store.take_problems() {
            let _ = writeln!(io::stderr(), "warning: {}", words::store::problem(&problem));
        }
        done
    }

    /// The name, once it is known to be a profile's.
    pub(super) fn checked_name(&self) -> Result<Option<String>, Failure> {
        let Some(name) = &self.name else { return Ok(None) };
        self.with_store(|_| Ok(Some(name.to_string())))
    }

    fn switch(&self, store: &mut Store) -> Result<(), Failure> {
        let Some(name) = self.name.as_ref().filter(|name| !store.switch_to(name)) else {
            return Ok(());
        };
        let names: Vec<_> =
            store.profiles().iter().map(|(_, name)| format!("\"{name}\"")).collect();
        let known = if names.is_empty() {
            "nothing is stored yet".to_owned()
        } else {
            format!("the profiles are {}", names.join(", "))
        };
        Err(Failure::input(format!("there is no profile \"{name}\"; {known}")))
    }
}

pub(super) fn run() -> Result<(), Failure> {
    ProfileOption::default().with_store(|store| {
        let mut output = io::stdout().lock();
        let mut names = store.profiles().into_iter();
        Ok(names.try_for_each(|(_, name)| writeln!(output, "{name}"))?)
    })
}
