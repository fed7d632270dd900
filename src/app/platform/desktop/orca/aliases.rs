//! Gives a node a new id each time that it appears.
//!
//! AccessKit marks a node that vanishes as defunct, and Orca then ignores its id for good. egui gives
//! a control the same id whenever it is shown, so a screen would be silent on its second visit.

use std::collections::{HashMap, HashSet};

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::egui::accesskit::{Node, NodeId, Role, TreeUpdate};

#[derive(Default, Resource)]
pub(super) struct Aliases {
    /// For the nodes that are not hidden, by egui's id.
    of_shown: HashMap<NodeId, NodeId>,
    last: u64,
}

impl Aliases {
    pub(super) const fn new_id(&mut self) -> NodeId {
        self.last += 1;
        NodeId(self.last)
    }

    /// Forgets the nodes that have vanished, and names the new ones.
    pub(super) fn update(&mut self, nodes: &[(NodeId, &Node)]) {
        // The window never vanishes. Runs of text never reach Orca, and a selection names them.
        let shown: HashSet<NodeId> = nodes
            .iter()
            .filter(|(_, node)| !matches!(node.role(), Role::Window | Role::TextRun))
            .map(|&(id, _)| id)
            .collect();
        self.of_shown.retain(|id, _| shown.contains(id));
        for id in shown {
            if !self.of_shown.contains_key(&id) {
                let alias = self.new_id();
                self.of_shown.insert(id, alias);
            }
        }
    }

    pub(super) fn apply(&self, tree: &mut TreeUpdate) {
        let alias = |id: &NodeId| *self.of_shown.get(id).unwrap_or(id);
        tree.focus = alias(&tree.focus);
        for (id, node) in &mut tree.nodes {
            *id = alias(id);
            node.set_children(node.children().iter().map(alias).collect::<Vec<_>>());
        }
    }
}

/// Puts egui's ids back into what a screen reader asks for.
pub(super) fn resolve_targets(mut requests: MessageMutator<ActionRequest>, aliases: Res<Aliases>) {
    for ActionRequest(request) in requests.read() {
        let found = aliases.of_shown.iter().find(|(_, alias)| **alias == request.target_node);
        if let Some((&id, _)) = found {
            request.target_node = id;
        }
    }
}
