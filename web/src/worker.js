// The engine's web worker. It works a slice at a time, and reads its messages in between.

import { Engine, initSync } from "./engine.js";

let engine;
let isSliceDue = false;
// Unlike a timer, a message to itself comes at once, also in a hidden tab.
const { port1: slices, port2: nextSlice } = new MessageChannel();

function planSlice() {
  if (!isSliceDue && engine.hasWork()) {
    isSliceDue = true;
    nextSlice.postMessage(null);
  }
}

slices.onmessage = () => {
  isSliceDue = false;
  const reply = engine.work();
  if (reply) postMessage(reply);
  planSlice();
};

onmessage = ({ data: { module, agenda } }) => {
  if (module) {
    initSync({ module });
    engine = new Engine();
  }
  engine.setAgenda(agenda);
  planSlice();
};
