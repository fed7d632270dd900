// The page's side of the channel to the engine's worker. The game may ask before that has loaded.

import { showCrash } from "./page.js";

let worker;
let agenda = JSON.stringify({ requests: [], extensions: 0 });
let wake;
const replies = [];

export function startEngine(module) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => {
    replies.push(data);
    wake();
  });
  worker.addEventListener("error", (event) => showCrash(`The engine stopped: ${event.message}`));
  worker.postMessage({ module, agenda });
}

export function onReply(callback) {
  wake = callback;
}

export function sendAgenda(latest) {
  agenda = latest;
  worker?.postMessage({ agenda });
}

export function takeReplies() {
  return replies.splice(0);
}
