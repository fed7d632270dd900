// Starts the game: the window first, and the engine once the first screen is up.

import { GAME_BYTES } from "./build.js";
import { setUpCanvas } from "./canvas.js";
import { compile, download } from "./download.js";
import { startEngine } from "./engine-link.js";
import initialise, { startGame } from "./game.js";
import { keepOffline } from "./offline.js";
import { gameShown, showCrash, showFailure, showProgress } from "./page.js";
import { openStorage } from "./storage.js";
import { followBrowser } from "./words.js";

// A download that is cut off, or a file that is not there, is no fault of the browser's.
function explain(error) {
  console.error(error);
  const isTooOld = error instanceof WebAssembly.CompileError;
  showFailure(isTooOld ? "old-browser" : "no-download");
}

async function start() {
  followBrowser();
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return showFailure("old-browser");
  if (!setUpCanvas()) return showFailure("no-webgl");

  try {
    const game = await download("game", (bytes) => showProgress(bytes / GAME_BYTES));
    await initialise({ module_or_path: await compile(game) });
    await openStorage();
    startGame();

    await gameShown;
    const engine = await download("engine");
    startEngine(await compile(engine));
    keepOffline([game, engine]);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) showCrash(error);
    else explain(error);
  }
}

start();
