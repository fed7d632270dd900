//! Gives the store's worker its turns, each in one transaction of the browser's database.

use bevy::prelude::*;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use crate::{
    app::{
        base::Waker,
        storage::{StartupData, StoreWorker},
    },
    catalogue::say,
    solver::Shared,
};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    /// `work` is called inside each transaction. `report` is called after it, with the name of the
    /// browser's error if it has failed.
    #[wasm_bindgen(js_name = onTurn)]
    fn on_turn(work: JsValue, report: JsValue, retry_milliseconds: f64);
    #[wasm_bindgen(js_name = requestTurn)]
    fn request_turn();
}

pub(super) fn install(startup_data: StartupData, app: &mut App) {
    let worker = Shared::new(startup_data.into_resources(app));
    let waker = app.world().resource::<Waker>().clone();
    let store_failure = Shared::<Option<String>>::default();
    let work = Closure::<dyn Fn()>::new({
        let worker = worker.clone();
        let store_failure = store_failure.clone();
        move || {
            *store_failure.lock() = worker.lock().take_turn();
            // A new game has a file now, which the next frame notes for a reload.
            waker.wake();
        }
    });
    let report = Closure::<dyn Fn(Option<String>)>::new({
        let worker = worker.clone();
        move |error: Option<String>| {
            let failure = error.as_deref().map(explain).or_else(|| store_failure.lock().clone());
            worker.lock().report(failure);
        }
    });
    let retry_milliseconds = StoreWorker::RETRY_AFTER.as_secs_f64() * 1000.0;
    on_turn(work.into_js_value(), report.into_js_value(), retry_milliseconds);
    // This one reports what was met at start-up.
    request_turn();
    app.add_systems(Last, move || {
        if worker.lock().has_request() {
            request_turn();
        }
    });
}

fn explain(error: &str) -> String {
    match error {
        "QuotaExceededError" => say!("storage-full"),
        _ => say!("storage-refused"),
    }
}
