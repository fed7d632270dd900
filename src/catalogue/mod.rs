//! The Fluent catalogue in `assets/words/`, which holds every sentence for people.
//! The window uses the player's language, and a terminal uses English.
//!
//! [`say!`] formats a message. `tests/suite/catalogue.rs` checks each use of it against the
//! catalogue's ids and arguments.

mod language;

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

#[cfg(any(feature = "gui", test))]
pub(crate) use self::language::Language;

const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> =
    LazyLock::new(|| bundle_of("en", FILES.iter().map(ToString::to_string)));

/// A message that cannot be parsed is left out. A test finds those.
fn bundle_of(code: &str, files: impl IntoIterator<Item = String>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // Direction marks would show as boxes in the window, and change the terminal's output.
    bundle.set_use_isolating(false);
    for file in files {
        let messages = FluentResource::try_new(file).unwrap_or_else(|(usable, _)| usable);
        bundle.add_resource_overriding(messages);
    }
    bundle
}

/// The message with this id as a `String`: `say!("play-column", column = column)`.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::catalogue::format(
            $id,
            &[$((stringify!($name), &$value as &dyn $crate::catalogue::Argument)),*],
        )
    };
}
pub(crate) use say;

/// A value that a message can show, or choose its wording by.
pub(crate) trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}
numbers_are_arguments!(i8, i16, u8, u16, u32, u64, usize);

/// What [`say!`] calls. A missing message or argument fails a test. A player is shown the
/// English one, or else its id.
pub(crate) fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let values: FluentArgs =
        arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    let translation = language::translation();
    let text = format_in(translation.as_deref().unwrap_or(&ENGLISH), id, Some(&values));
    if cfg!(test) {
        assert!(text.is_some(), "the message {id} is missing, or lacks an argument");
    }
    text.or_else(|| format_in(&ENGLISH, id, Some(&values))).unwrap_or_else(|| id.to_owned())
}

fn format_in(bundle: &Bundle, id: &str, values: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, values, &mut errors);
    errors.is_empty().then(|| text.into_owned())
}
