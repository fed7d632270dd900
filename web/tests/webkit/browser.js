// WebKitGTK through its WebDriver, on the X server in $DISPLAY.

import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { Builder } from "selenium-webdriver";

import { machine, retry } from "../desktop.js";
import { waitForFrames } from "../site.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A browser with a new profile, which ends with `test`. */
export async function launch(test) {
  let driver;
  // This must come first: the browser outlives a driver that is killed.
  test.after(() => driver?.quit());
  const { home, env, start } = await machine(test);
  Object.assign(env, { XDG_DATA_HOME: home, XDG_CACHE_HOME: home, LANGUAGE: "en" });
  const port = await freePort();
  start("WebKitWebDriver", `--port=${port}`);
  const server = `http://127.0.0.1:${port}`;
  await retry(() => fetch(`${server}/status`));
  const capabilities = { browserName: "MiniBrowser" };
  driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
  return new Tab(driver);
}

/** Finds things as a screen reader does, and then clicks the canvas where they are. */
class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.get(url);
    await this.started();
  }

  async reload() {
    await retry(() => this.evaluate("!('saving' in document.body.dataset)"));
    await this.driver.navigate().refresh();
    await this.started();
  }

  async started() {
    await retry(() => this.evaluate("document.querySelector('#loading').offsetParent === null"));
    const failure = await this.evaluate("document.querySelector('[role=alert]:not([hidden])')?.id");
    if (failure) throw new Error(`the game did not start: ${failure}`);
  }

  evaluate(expression) {
    return this.driver.executeScript(`return ${expression}`);
  }

  /** Waits until no control has moved for a while, which is also longer than a double click. On a
   * busy machine one frame can take that long, so it also waits for a few frames. */
  async settled() {
    const layout = () => this.evaluate("document.querySelector('#screen').innerHTML");
    for (let before, tries = 0; tries < 8 && before !== (before = await layout()); tries++) {
      await Promise.all([setTimeout(1000), this.driver.executeScript(waitForFrames)]);
    }
  }

  /** `across` and `down` are shares of the element's size. */
  async clickIn(selector, across = 0.5, down = 0.5) {
    const element = `document.querySelector('#screen ${selector}')`;
    const find = () => this.evaluate(`${element}.getBoundingClientRect().toJSON()`);
    await retry(find);
    await this.settled();
    const box = await find();
    const [x, y] = [box.x + across * box.width, box.y + down * box.height].map(Math.round);
    await this.driver.actions().move({ x, y }).click().perform();
  }

  press(id) {
    return this.clickIn(`[data-control="${id}"]:not([aria-disabled])`);
  }

  pressBoard(across, down) {
    return this.clickIn('[role=img][aria-label*=" board. "]', across, down);
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  /** Waits until the text of the element matches `pattern`, and returns the match. */
  async #reads(expression, pattern) {
    return retry(async () => {
      const text = await this.evaluate(expression);
      const match = text?.match(pattern);
      if (!match) throw new Error(`waited in vain for ${pattern}; there is: ${text}`);
      return match[0];
    });
  }

  shows(pattern) {
    return this.#reads("document.querySelector('#screen').textContent", pattern);
  }

  announces(pattern) {
    return this.#reads("document.querySelector('[aria-live]').textContent", pattern);
  }

  hasGame(pattern) {
    return this.#reads("document.body.dataset.game", pattern);
  }
}
