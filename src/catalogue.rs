//! The Fluent catalogue in `assets/words/`, which holds every sentence for people.
//!
//! [`say!`] formats a message. `tests/suite/catalogue.rs` checks each use of it against the
//! catalogue's ids and arguments.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

const NAMES: &str = include_str!("../assets/words/en/names.ftl");

const FILES: &[&str] = &[
    NAMES,
    include_str!("../assets/words/en/career.ftl"),
    include_str!("../assets/words/en/coach-four.ftl"),
    include_str!("../assets/words/en/coach-pegs.ftl"),
    include_str!("../assets/words/en/four.ftl"),
    include_str!("../assets/words/en/friend.ftl"),
    include_str!("../assets/words/en/journey.ftl"),
    include_str!("../assets/words/en/learn.ftl"),
    include_str!("../assets/words/en/lessons-four.ftl"),
    include_str!("../assets/words/en/lessons-pegs.ftl"),
    include_str!("../assets/words/en/peg-boards.ftl"),
    include_str!("../assets/words/en/pegs.ftl"),
    include_str!("../assets/words/en/platform.ftl"),
    include_str!("../assets/words/en/play.ftl"),
    include_str!("../assets/words/en/screens.ftl"),
    include_str!("../assets/words/en/store.ftl"),
    include_str!("../assets/words/en/terminal.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    // Direction marks would show as boxes in the window, and change the terminal's output.
    bundle.set_use_isolating(false);
    for &file in FILES {
        let messages = FluentResource::try_new(file.to_owned()).expect("a test parses each file");
        bundle.add_resource_overriding(messages);
    }
    bundle
});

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

/// What [`say!`] calls. A missing message or argument fails a test, and shows a player its name.
pub(crate) fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    if cfg!(test) {
        assert!(pattern.is_some(), "the catalogue has no message {id}");
    }
    let Some(pattern) = pattern else { return id.to_owned() };
    let values: FluentArgs =
        arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&values), &mut errors).into_owned();
    if cfg!(test) {
        assert!(errors.is_empty(), "{id}: {errors:?}");
    }
    text
}

/// A one-line message of `names.ftl` in English, for the public `const fn`s that return a name.
/// Call it in a `const` block, so that a missing id fails the build.
pub(crate) const fn english_name(id: &str) -> &'static str {
    const EQUALS: &str = " = ";
    let mut rest = NAMES;
    loop {
        let mut length = 0;
        while rest.as_bytes()[length] != b'\n' {
            length += 1;
        }
        let (line, after) = rest.split_at(length);
        if let Some(value) = strip_prefix(line, id)
            && let Some(name) = strip_prefix(value, EQUALS)
        {
            return name;
        }
        rest = after.split_at(1).1;
    }
}

/// `str::strip_prefix`, which is not `const`.
const fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    match text.split_at_checked(prefix.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(prefix) => Some(rest),
        _ => None,
    }
}
