//! Where the player is: a stack of routes, which are plain values that can be stored.
//!
//! Navigation is applied before a frame's state transitions, so a screen never sees the state of another.

use bevy::{prelude::*, window::RequestRedraw};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Dialog, NewScene, OnBoard, Screen};
use crate::store::Place;

/// In a deeper stack, the oldest screens above the tabs are forgotten.
const DEEPEST: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stack>().init_resource::<RouteChecks>();
    app.add_message::<Navigate>().add_message::<Arrived>().add_message::<Restored>();
    app.add_message::<Opened>();
    app.configure_sets(PreUpdate, Arrival.after(navigate).run_if(on_message::<Arrived>));
    app.add_systems(PreUpdate, navigate).add_systems(Last, wake_for_navigation);
}

/// A piece of a screen's state that is kept in its route, or as a draft.
pub(crate) trait Part: Serialize + DeserializeOwned {
    fn key() -> String;

    /// A stored part may have been edited by hand. One that is not valid is dropped.
    fn is_valid(&self) -> bool {
        true
    }
}

/// A screen, and all that it needs to be shown again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    pub(crate) screen: Screen,
    #[serde(flatten)]
    pub(super) parts: Map<String, Value>,
}

impl From<Screen> for Route {
    fn from(screen: Screen) -> Self {
        Self { screen, parts: Map::new() }
    }
}

impl Route {
    pub(crate) fn with<T: Part>(mut self, part: &T) -> Self {
        self.parts.insert(T::key(), to_value(part));
        self
    }

    pub(crate) fn part<T: Part>(&self) -> Option<T> {
        read_part(&self.parts)
    }
}

pub(super) fn to_value(part: &impl Serialize) -> Value {
    serde_json::to_value(part).expect("a part has only text keys")
}

pub(super) fn read_part<T: Part>(parts: &Map<String, Value>) -> Option<T> {
    T::deserialize(parts.get(&T::key())?).ok().filter(T::is_valid)
}

#[derive(Message, Clone)]
pub(crate) enum Navigate {
    /// A tab closes all but Play. Any other page that is open already is returned to.
    Open(Route),
    /// Takes the place of the route on top, so that Back skips that.
    Replace(Route),
    /// Closes the dialog, or else the route on top.
    Back,
    Dialog(Dialog),
    /// Replaces the whole stack, and the drafts.
    Restore(Place),
}

/// Another route is on top.
#[derive(Message)]
pub(crate) struct Arrived;

/// The route on top is new, rather than one that Back has returned to.
#[derive(Message)]
pub(crate) struct Opened;

/// The drafts are those of another profile, or of an earlier run.
#[derive(Message)]
pub(crate) struct Restored;

/// The systems that load the state of the route on top. They run in `PreUpdate`, when it has changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Arrival;

/// Each says whether a stored route has what its screen needs.
#[derive(Resource, Default)]
pub(super) struct RouteChecks(pub(super) Vec<Box<dyn Fn(&Route) -> bool + Send + Sync>>);

#[derive(Resource)]
pub(crate) struct Stack {
    /// The first is always Play.
    routes: Vec<Route>,
    pub(super) drafts: Map<String, Value>,
}

impl Default for Stack {
    fn default() -> Self {
        Self { routes: vec![Route::default()], drafts: Map::new() }
    }
}

impl Stack {
    pub(crate) fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub(crate) fn top(&self) -> &Route {
        self.routes.last().expect("Play is never closed")
    }

    pub(super) fn top_mut(&mut self) -> &mut Route {
        self.routes.last_mut().expect("Play is never closed")
    }

    /// Keeps `part` in the route on top. The stack counts as changed only if it is.
    pub(crate) fn keep<T: Part>(stack: &mut ResMut<Self>, part: &T) {
        let value = to_value(part);
        if stack.top().parts.get(&T::key()) != Some(&value) {
            stack.top_mut().parts.insert(T::key(), value);
        }
    }

    /// The drafts, and the routes up to the first that is not `wanted`.
    pub(crate) fn place(&self, wanted: impl Fn(Screen) -> bool) -> Place {
        let routes = self.routes[1..].iter().take_while(|route| wanted(route.screen));
        Place { routes: routes.map(to_value).collect(), drafts: self.drafts.clone() }
    }

    fn open(&mut self, route: Route) {
        let is_page = !matches!(route.screen, Screen::Board(..));
        let earlier = self.routes.iter().position(|open| is_page && open.screen == route.screen);
        match earlier {
            Some(index) => self.routes.truncate(index),
            None if Screen::TABS.contains(&route.screen) => self.routes.truncate(1),
            None if self.routes.len() >= DEEPEST => _ = self.routes.remove(2),
            None => {}
        }
        self.routes.push(route);
    }

    /// Returns whether there was a route to close.
    fn close(&mut self) -> bool {
        self.routes.len() > 1 && self.routes.pop().is_some()
    }

    fn restore(&mut self, place: &Place, checks: &RouteChecks) {
        *self = Self { drafts: place.drafts.clone(), ..default() };
        let routes = place.routes.iter().map_while(|route| Route::deserialize(route).ok());
        for route in routes.take_while(|route| checks.0.iter().all(|check| check(route))) {
            self.open(route);
        }
    }
}

fn navigate(
    mut requests: MessageReader<Navigate>,
    (mut stack, checks): (ResMut<Stack>, Res<RouteChecks>),
    (dialog, mut next_dialog): (Res<State<Dialog>>, ResMut<NextState<Dialog>>),
    (mut screen, mut board): (ResMut<NextState<Screen>>, ResMut<NextState<OnBoard>>),
    mut commands: Commands,
) {
    let mut wanted_dialog = **dialog;
    let mut has_moved = false;
    for request in requests.read() {
        match request {
            &Navigate::Dialog(other) => {
                wanted_dialog = other;
                continue;
            }
            Navigate::Back if wanted_dialog != Dialog::CLOSED => {}
            Navigate::Back => has_moved |= stack.close(),
            Navigate::Open(route) => stack.open(route.clone()),
            Navigate::Replace(route) => {
                stack.close();
                stack.open(route.clone());
            }
            Navigate::Restore(place) => {
                stack.restore(place, &checks);
                commands.write_message(Restored);
            }
        }
        if !matches!(request, Navigate::Back) {
            has_moved = true;
            commands.write_message(Opened);
        }
        wanted_dialog = Dialog::CLOSED;
    }
    if wanted_dialog != **dialog {
        next_dialog.set(wanted_dialog);
    }
    if has_moved {
        let top = stack.top().screen;
        (*screen).set_if_neq(top);
        (*board).set_if_neq(OnBoard(match top {
            Screen::Board(kind, _) => Some(kind),
            _ => None,
        }));
        commands.write_message(Arrived);
        commands.write_message(NewScene);
    }
}

fn wake_for_navigation(
    mut requests: MessageReader<Navigate>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}
