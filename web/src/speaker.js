// Plays sounds. A browser allows that only after a gesture. The audio context is suspended when
// idle.

// Longer than any cue and its sound together.
const REST_MILLISECONDS = 4000;

const sounds = [];
let context;
let restTimer;

function getReady() {
  context.resume();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context.suspend(), REST_MILLISECONDS);
}

function onGesture() {
  if (!globalThis.AudioContext) return;
  context ??= new AudioContext();
  getReady();
}

for (const gesture of ["mousedown", "touchend", "keydown"]) {
  document.addEventListener(gesture, onGesture, { capture: true });
}

export function addSound(samples, sampleRate) {
  // The samples lie in the game's memory, and are gone after this call.
  sounds.push({ samples: samples.slice(), sampleRate });
}

export function playSound(number, gain, afterSeconds) {
  if (!context) return;
  getReady();
  const { samples, sampleRate } = sounds[number];
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start(context.currentTime + afterSeconds);
}
