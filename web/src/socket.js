// The WebSocket to a host. The game says what to send and when to try again.

const ASK_AGAIN_MILLISECONDS = 4000;

let game;
let socket;
// Until the next try, or until a silent connection is given up.
let timer;

/** A host has this file, and a plain static server has not. */
export async function askForHost(answer) {
  const page = new URL(".", location.href);
  let response;
  try {
    response = await fetch(new URL("host.json", page), { cache: "no-store" });
  } catch {
    // With no answer at all, or a proxy's apology, the host may only be restarting.
  }
  if (!response || response.status >= 500 || response.status === 429) {
    return setTimeout(askForHost, ASK_AGAIN_MILLISECONDS, answer);
  }
  const description = await response.json().catch(() => undefined);
  answer(description?.protocol ? page.href : undefined);
}

export function connect(url, silenceMilliseconds, opened, received, closed, takeOutgoing) {
  game = { url, silenceMilliseconds, opened, received, closed, takeOutgoing };
  try {
    open();
    return true;
  } catch {
    // A page on https may not open a plain socket.
    disconnect();
    return false;
  }
}

export function flush() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  const text = game.takeOutgoing();
  if (text !== undefined) socket.send(text);
}

export function disconnect() {
  hangUp();
  game = undefined;
}

function open() {
  socket = new WebSocket(game.url);
  socket.onopen = () => {
    game.opened();
    flush();
  };
  socket.onmessage = ({ data }) => {
    watchForSilence();
    const goesOn = game.received(typeof data === "string" ? data : "");
    if (goesOn) flush();
    else disconnect();
  };
  socket.onclose = tryAgainLater;
  watchForSilence();
}

function watchForSilence() {
  clearTimeout(timer);
  timer = setTimeout(tryAgainLater, game.silenceMilliseconds);
}

function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

function tryAgainLater() {
  hangUp();
  const pause = game.closed();
  if (pause === undefined) game = undefined;
  else timer = setTimeout(open, pause);
}

// A phone that wakes up, or finds its network again, need not sit out the pause.
function tryAgainNow() {
  if (game && !socket && !document.hidden) open();
}
addEventListener("online", tryAgainNow);
document.addEventListener("visibilitychange", tryAgainNow);
