//! Shares and pastes a game, as a link or a line of text. The platform has the clipboard and the
//! share sheet.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{OpenGame, game_files::parse};
use crate::{
    app::{
        base::{Screen, Step},
        input::Shortcut,
        storage::Stored,
        ui::Notice,
    },
    catalogue::say,
    net::{HostAddress, Link, LinkError, MoveLink},
    reading,
    rules::StudyLine,
    store::Preferences,
    words,
};

/// The address of the site that was published with this build, if one was.
const BUILT_IN_SITE: Option<&str> = option_env!("DROPJUMP_SITE");
/// The prefix of a move link when there is no site's address.
const NO_SITE: &str = "dropjump";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SharingSetup>()
        .add_message::<Share>()
        .add_message::<Outgoing>()
        .add_message::<PasteWanted>()
        .add_message::<Pasted>()
        .add_message::<LinkPasted>()
        .add_message::<MovePasted>();
    app.configure_sets(Update, ClipboardAccess.in_set(Step::Choose));
    app.add_systems(
        Update,
        (
            (share, request_paste.run_if(Shortcut::Paste.pressed())).before(ClipboardAccess),
            open_pasted.after(ClipboardAccess),
        )
            .in_set(Step::Choose),
    );
}

/// The set in which the platform handles [`Outgoing`] and [`PasteWanted`], so that a paste lands in its key's frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ClipboardAccess;

/// What the platform has for sharing.
#[derive(Resource, Default)]
pub(crate) struct SharingSetup {
    /// The address of the page that the game runs in.
    pub(crate) page: Option<String>,
    pub(crate) has_share_sheet: bool,
}

#[derive(Message)]
pub(crate) enum Share {
    Game(StudyLine),
    /// How a daily puzzle went.
    Result(String),
    /// An invitation, or the link to a seat.
    Link(String),
    Move(MoveLink),
    /// The same, without the system's share sheet.
    ToClipboard(Box<Self>),
}

/// Asks the platform to share a text, or else to copy it and show the `confirmation`.
#[derive(Message)]
pub(crate) struct Outgoing {
    pub(crate) text: String,
    pub(crate) confirmation: String,
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub(crate) uses_share_sheet: bool,
}

#[derive(Message)]
pub(crate) struct PasteWanted;

/// The text that the platform found on the clipboard.
#[derive(Message)]
pub(crate) struct Pasted(pub(crate) String);

/// The pasted text leads to a game with a friend.
#[derive(Message)]
pub(crate) struct LinkPasted(pub(crate) Link);

/// The pasted text is a friend's move in a game by links.
#[derive(Message)]
pub(crate) struct MovePasted(pub(crate) MoveLink);

/// How a game is shared here: as a link if there is a site to open it, and else as its line.
#[derive(SystemParam)]
pub(crate) struct Sharing<'w> {
    setup: Res<'w, SharingSetup>,
    preferences: Res<'w, Stored<Preferences>>,
}

impl Sharing<'_> {
    fn site(&self) -> Option<String> {
        let host =
            || self.preferences.host.parse::<HostAddress>().ok().map(|host| host.to_string());
        let built_in = || BUILT_IN_SITE.filter(|site| !site.is_empty()).map(str::to_owned);
        self.setup.page.clone().or_else(host).or_else(built_in)
    }

    pub(crate) fn has_site(&self) -> bool {
        self.site().is_some()
    }

    pub(super) fn text_of(&self, line: &StudyLine) -> String {
        line.shared(self.site().as_deref())
    }

    /// For a button that shares a game. It says what that gives.
    pub(crate) fn label(&self) -> String {
        match (self.has_site(), self.setup.has_share_sheet) {
            (true, true) => say!("share-a-link"),
            (true, false) => say!("copy-a-link"),
            (false, _) => say!("copy-as-text"),
        }
    }

    fn outgoing(&self, request: &Share) -> Outgoing {
        let (text, confirmation) = match request {
            Share::Game(line) if self.has_site() => (self.text_of(line), say!("link-copied")),
            Share::Game(line) => (self.text_of(line), say!("game-copied")),
            Share::Result(result) => (result.clone(), say!("result-copied")),
            Share::Link(link) => (link.clone(), say!("invitation-copied")),
            Share::Move(link) => {
                let as_text = || say!("move-as-text", text = format!("{NO_SITE}{link}"));
                (
                    self.site().map_or_else(as_text, |site| format!("{site}{link}")),
                    say!("move-copied"),
                )
            }
            Share::ToClipboard(request) => {
                return Outgoing { uses_share_sheet: false, ..self.outgoing(request) };
            }
        };
        Outgoing { text, confirmation, uses_share_sheet: self.setup.has_share_sheet }
    }
}

fn share(
    mut requests: MessageReader<Share>,
    sharing: Sharing,
    mut outgoing: MessageWriter<Outgoing>,
) {
    outgoing.write_batch(requests.read().map(|request| sharing.outgoing(request)));
}

fn request_paste(mut wanted: MessageWriter<PasteWanted>) {
    wanted.write(PasteWanted);
}

fn open_pasted(
    mut pasted: MessageReader<Pasted>,
    mut opened: MessageWriter<OpenGame>,
    (mut links, mut moves): (MessageWriter<LinkPasted>, MessageWriter<MovePasted>),
    mut notice: ResMut<Notice>,
    screen: Res<State<Screen>>,
) {
    for Pasted(text) in pasted.read() {
        if let Err(cause) =
            reading::check_size(reading::Measured::Whole, text.len(), reading::SIZE_LIMIT)
        {
            notice.show(say!("nothing-pasted", cause = words::cause::io(&cause)));
            continue;
        }
        let found = match text.parse() {
            Err(LinkError::NoToken) => text.parse().map(|link| _ = links.write(LinkPasted(link))),
            other => other.map(|link| _ = moves.write(MovePasted(link))),
        };
        match found {
            Ok(()) => {}
            Err(LinkError::NoToken) if **screen != Screen::Friends => match parse(text) {
                Ok(line) => _ = opened.write(OpenGame::Line(line)),
                Err(cause) => notice.show(say!("nothing-pasted", cause = cause)),
            },
            Err(error) => notice.show(words::friend::link_error(error)),
        }
    }
}
