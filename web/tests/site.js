// A plain static host for dist/, and a Chromium that plays the game on it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1000, height: 640 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** A name for loopback that is no secure context, like an address on a home network. */
export const PLAIN_HOST = "home.test";

const DIST = new URL("../../dist/", import.meta.url);
const SUBFOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
// A machine with no GPU draws in software, and may be busy.
const PATIENCE_MILLISECONDS = 180_000;

/** `site.read` gives a file's bytes and `site.send` sends them. A test may replace either. */
export async function serve() {
  const site = {
    served: [],
    read: (name) => readFile(new URL(name, DIST)),
    send: (response, body) => response.end(body),
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const name = path.slice(SUBFOLDER.length) || "index.html";
    const body = path.startsWith(SUBFOLDER) && (await site.read(name).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    site.served.push({ name, body });
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    site.send(response, body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUBFOLDER}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', name]).toString().trim();
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ];
  return chromium.launch({ executablePath, args });
}

/** A site and a browser for one test, which fails if a page throws or asks a host that
 * `site.allow` has not been given. */
export async function visit(test, device = DESKTOP) {
  const site = await serve();
  const browser = await launch();
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const faults = [];
  const ports = [];
  site.allow = (url) => ports.push(new URL(url).port);
  site.allow(site.url);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    const isOurs = ports.some((port) => request.url().includes(`:${port}`));
    if (!isOurs) faults.push(`asked for ${request.url()}`);
  });
  test.after(async () => {
    await browser.close();
    site.close();
    assert.deepEqual(faults, []);
  });
  const open = async (query = "", url = site.url) => {
    const tab = new Tab(await context.newPage(), device.hasTouch);
    await tab.page.goto(url + query);
    await tab.started();
    return tab;
  };
  return { site, context, open };
}

/** Runs in the page. */
export async function waitForFrames() {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}

/** Finds things as a screen reader does, and then presses the canvas where they are. */
export class Tab {
  constructor(page, byTouch) {
    this.page = page;
    this.byTouch = byTouch;
  }

  async started() {
    await this.page.locator("#loading").waitFor({ state: "hidden" });
    assert.deepEqual(await this.page.getByRole("alert").allInnerTexts(), []);
  }

  saved() {
    return this.page.locator("body:not([data-saving])").waitFor({ state: "attached" });
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await this.started();
  }

  find(role, name) {
    return this.page.locator("#screen").getByRole(role, { name, exact: true, disabled: false });
  }

  /** `across` and `down` are shares of the element's size. */
  async pressIn(element, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await element.boundingBox();
    const place = [x + across * width, y + down * height];
    if (this.byTouch) await this.page.touchscreen.tap(...place);
    else await this.page.mouse.click(...place);
  }

  control(id) {
    return this.page.locator(`#screen [data-control="${id}"]:not([aria-disabled])`);
  }

  /** A control that is scrolled out of sight is pressed as a screen reader would press it. */
  async press(id) {
    const control = this.control(id);
    const isInSight = await control.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = new DOMPoint(x + width / 2, y + height / 2);
      const covers = (other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return left - 8 < middle.x && middle.x < right + 8 && top < middle.y && middle.y < bottom;
      };
      const others = [...document.querySelectorAll("#screen [role=button]")].filter(covers);
      return middle.y > 0 && middle.y < innerHeight && others.length <= 1;
    });
    if (isInSight) await this.pressIn(control);
    else await control.dispatchEvent("click");
    await this.settled();
  }

  /** Waits until no control has moved for a while, which is also longer than a double tap. On a
   * busy machine one frame can take that long, so it also waits for a few frames. */
  async settled() {
    const layout = () => this.page.locator("#screen").innerHTML();
    for (let before, tries = 0; tries < 8 && before !== (before = await layout()); tries++) {
      await Promise.all([setTimeout(400), this.page.evaluate(waitForFrames)]);
    }
  }

  async type(id, text) {
    const { width, height } = this.page.viewportSize();
    const box = await this.control(id).boundingBox();
    if (box.y + box.height > height) {
      await this.page.mouse.move(width / 2, height / 2);
      await this.page.mouse.wheel(0, box.y);
      const isInSight = (field) => field.getBoundingClientRect().bottom < innerHeight;
      await this.page.waitForFunction(isInSight, await this.control(id).elementHandle());
      await this.settled();
    }
    await this.pressIn(this.control(id));
    await this.page.locator("input:focus").waitFor();
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
    await this.settled();
  }

  async share() {
    await this.press("more");
    await this.press("share");
  }

  pressBoard(across, down) {
    return this.pressIn(this.find("img", / board\. /), across, down);
  }

  shows(words) {
    return this.page.locator("#screen").getByText(words).first().waitFor({ state: "attached" });
  }

  announces(words) {
    return this.page.locator("[aria-live]").getByText(words).waitFor({ state: "attached" });
  }

  /** Waits until the line of the game on the board is `wanted`, a text or a pattern. */
  async hasGame(wanted) {
    const isWanted = (wanted) => {
      const line = document.body.dataset.game;
      return (wanted.test?.(line) ?? line === wanted) && line;
    };
    return (await this.page.waitForFunction(isWanted, wanted)).jsonValue();
  }
}
