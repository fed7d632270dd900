//! Gathers what is new in the live regions, where a screen reader must get it as one text.

use std::{collections::HashMap, mem};

use bevy_egui::egui::accesskit::{Live, Node, NodeId, TreeUpdate};

#[derive(Default)]
pub(super) struct Announcements {
    /// What the live regions said in the last frame.
    shown: Vec<String>,
    waiting: Vec<String>,
}

impl Announcements {
    pub(super) fn gather(&mut self, nodes: &[(NodeId, &Node)]) {
        let nodes = nodes.iter().map(|&(_, node)| node);
        let live = nodes.filter(|node| node.live() == Some(Live::Polite));
        let texts = live.filter_map(Node::value).map(str::to_owned).collect();
        let before = mem::replace(&mut self.shown, texts);
        self.waiting.extend(self.shown.iter().filter(|words| !before.contains(words)).cloned());
    }

    pub(super) const fn has_news(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn take_news(&mut self) -> String {
        mem::take(&mut self.waiting).join(" ")
    }
}

/// The nodes that are not hidden, each before its children.
pub(super) fn in_reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut waiting: Vec<NodeId> = tree.tree.iter().map(|tree| tree.root).collect();
    let mut ordered = Vec::new();
    while let Some(id) = waiting.pop() {
        if let Some(&node) = nodes.get(&id).filter(|node| !node.is_hidden()) {
            ordered.push((id, node));
            waiting.extend(node.children().iter().rev());
        }
    }
    ordered
}
