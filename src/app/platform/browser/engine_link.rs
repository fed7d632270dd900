//! Reaches the engine in its web worker.

use bevy::prelude::*;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use crate::{
    app::{
        base::Waker,
        engine::{Engine, EngineLink},
    },
    engine::{Agenda, Reply},
};

#[wasm_bindgen(raw_module = "./engine-link.js")]
extern "C" {
    #[wasm_bindgen(js_name = onReply)]
    fn on_reply(callback: JsValue);
    #[wasm_bindgen(js_name = sendAgenda)]
    fn send_agenda(agenda: &str);
    #[wasm_bindgen(js_name = takeReplies)]
    fn take_replies() -> Vec<String>;
}

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    on_reply(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.insert_resource(Engine::new(WorkerLink));
}

struct WorkerLink;

impl EngineLink for WorkerLink {
    fn send(&mut self, agenda: Agenda) {
        send_agenda(&serde_json::to_string(&agenda).expect("every request passes through JSON"));
    }

    fn receive(&mut self) -> Vec<Reply> {
        let parse = |reply: &String| {
            serde_json::from_str(reply).expect("the worker is built from the same code")
        };
        take_replies().iter().map(parse).collect()
    }
}
