//! AccessKit has no adapter for browsers, so this copies egui's tree into the DOM: its buttons and
//! texts as invisible elements, and its announcements into a live region.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiOutput,
    egui::accesskit::{self, Action, Node, NodeId, Role, Toggled, TreeId},
};
use serde::Serialize;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::inbox::Inbox;
use crate::app::{
    platform::announcements::{Announcements, in_reading_order},
    scene::Layout,
};

#[wasm_bindgen(raw_module = "./screen-reader.js")]
extern "C" {
    /// `callback` gets the id of an element that a screen reader has pressed.
    #[wasm_bindgen(js_name = onPress)]
    fn on_press(callback: JsValue);
    /// `elements` is a list of [`Element`] as JSON.
    #[wasm_bindgen(js_name = showElements)]
    fn show_elements(elements: &str);
    fn announce(words: &str);
}

pub(super) fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let press = move |id: u64| {
        inbox.write(ActionRequest(accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: None,
        }));
    };
    on_press(Closure::<dyn Fn(u64)>::new(press).into_js_value());
    app.add_systems(Last, copy_tree);
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Element {
    /// A string, since a JavaScript number cannot hold the id.
    id: String,
    /// The id that the game has given the control. It is the same in every language.
    control: Option<String>,
    /// The ARIA role.
    role: &'static str,
    name: String,
    bounds: [f64; 4],
    is_focused: bool,
    is_disabled: bool,
    is_chosen: Option<bool>,
}

/// Left, top, width and height, in CSS pixels.
pub(super) fn bounds_in_page(node: &Node, layout: &Layout) -> Option<[f64; 4]> {
    let bounds = node.bounds()?;
    let points = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
    Some(points.map(|length| length * f64::from(layout.zoom)))
}

fn element(id: NodeId, node: &Node, focus: NodeId, layout: &Layout) -> Option<Element> {
    let role = match node.role() {
        Role::Button => "button",
        Role::TextInput => "textbox",
        Role::Image => "img",
        Role::Label | Role::Status => "paragraph",
        _ => return None,
    };
    Some(Element {
        id: id.0.to_string(),
        control: node.author_id().map(str::to_owned),
        role,
        name: node.label().or(node.value())?.to_owned(),
        bounds: bounds_in_page(node, layout)?,
        is_focused: id == focus,
        is_disabled: node.is_disabled(),
        is_chosen: node.toggled().map(|toggled| toggled == Toggled::True),
    })
}

fn copy_tree(
    output: Single<&EguiOutput>,
    layout: Res<Layout>,
    mut shown: Local<Vec<Element>>,
    mut announcements: Local<Announcements>,
) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let nodes = in_reading_order(tree);

    let elements: Vec<Element> =
        nodes.iter().filter_map(|&(id, node)| element(id, node, tree.focus, &layout)).collect();
    if elements != *shown {
        show_elements(&serde_json::to_string(&elements).expect("it holds only text and numbers"));
        *shown = elements;
    }

    announcements.gather(&nodes);
    if announcements.has_news() {
        announce(&announcements.take_news());
    }
}
