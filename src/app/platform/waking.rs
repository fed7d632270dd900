//! Wakes winit's sleeping loop.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

#[cfg(target_family = "wasm")]
use super::browser::run_after;
#[cfg(not(target_family = "wasm"))]
use super::desktop::run_after;
use crate::app::base::{WakeAfter, Waker};

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(Waker::new(move || {
        // This fails only when the window has closed.
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    }));
    app.add_systems(Last, start_timers);
}

fn start_timers(mut requests: MessageReader<WakeAfter>, waker: Res<Waker>) {
    for &WakeAfter(delay) in requests.read() {
        let waker = waker.clone();
        run_after(delay, move || waker.wake());
    }
}
