//! With `DROPJUMP_FRAME_TIMES` set, prints how many microseconds our own systems took in each frame.

use std::{
    env,
    io::{self, Write},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::base::{Layer, Step};

pub(super) fn plugin(app: &mut App) {
    if env::var_os("DROPJUMP_FRAME_TIMES").is_some() {
        app.insert_resource(Stopwatch { started: Instant::now(), spent: Duration::ZERO });
        app.add_systems(Update, (start.before(Step::Measure), stop.after(Step::Paint)));
        app.add_systems(
            EguiPrimaryContextPass,
            (start.before(Layer::Prepare), stop.after(Layer::Overlay)),
        );
        app.add_systems(Last, print);
    }
}

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    spent: Duration,
}

fn start(mut watch: ResMut<Stopwatch>) {
    watch.started = Instant::now();
}

fn stop(mut watch: ResMut<Stopwatch>) {
    watch.spent = watch.spent + watch.started.elapsed();
}

fn print(mut watch: ResMut<Stopwatch>) {
    let _ = writeln!(io::stdout(), "{}", std::mem::take(&mut watch.spent).as_micros());
}
