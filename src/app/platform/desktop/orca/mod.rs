//! Adapts the accessibility tree to Orca, the screen reader on Linux.
//!
//! Orca drops an announcement that comes within a tenth of a second of another, such as a warning
//! after its move. So a single live region speaks for all, with a pause after each text. Orca also
//! takes the window's name from the tree, where egui leaves it out.

mod aliases;

use std::time::{Duration, Instant};

use bevy::{a11y::AccessibilityRequested, prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiOutput, EguiPostUpdateSet,
    egui::{
        self,
        accesskit::{self, Live, NodeId, Role},
    },
};

use self::aliases::Aliases;
use crate::{
    app::platform::announcements::{Announcements, in_reading_order},
    catalogue::say,
};

const PAUSE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aliases>().add_systems(First, aliases::resolve_targets);
    app.add_systems(
        PostUpdate,
        adapt_tree
            .run_if(|requested: Res<AccessibilityRequested>| requested.get())
            .after(EguiPostUpdateSet::ProcessOutput)
            .before(EguiPostUpdateSet::PostProcessOutput),
    );
}

struct Spoken {
    /// Each text gets a new node, so that the same words can be announced twice.
    id: NodeId,
    words: String,
    time: Instant,
}

fn adapt_tree(
    mut output: Single<&mut EguiOutput>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut aliases: ResMut<Aliases>,
    mut announcements: Local<Announcements>,
    mut latest: Local<Option<Spoken>>,
) {
    let Some(tree) = &mut output.platform_output.accesskit_update else { return };
    let nodes = in_reading_order(tree);
    aliases.update(&nodes);
    announcements.gather(&nodes);
    if announcements.has_news() {
        if latest.as_ref().is_some_and(|spoken| spoken.time.elapsed() < PAUSE) {
            redraw.write(RequestRedraw);
        } else {
            let words = announcements.take_news();
            *latest = Some(Spoken { id: aliases.new_id(), words, time: Instant::now() });
        }
    }

    aliases.apply(tree);
    tree.nodes.iter_mut().for_each(|(_, node)| node.clear_live());
    let root_id = egui::accesskit_root_id().accesskit_id();
    let Some((_, root)) = tree.nodes.iter_mut().find(|(id, _)| *id == root_id) else { return };
    root.set_label(say!("app-title"));
    if let Some(Spoken { id, words, .. }) = &*latest {
        let mut region = accesskit::Node::new(Role::Status);
        region.set_label(words.as_str());
        region.set_live(Live::Polite);
        root.push_child(*id);
        tree.nodes.push((*id, region));
    }
}
