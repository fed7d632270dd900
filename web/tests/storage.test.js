import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";

import { PHONE, Tab, visit } from "./site.js";

test("two tabs keep their own games, and both results count", async (t) => {
  const { open } = await visit(t);
  const tabs = [await open("?game=four+121212"), await open("?game=four+343434")];
  await tabs[0].hasGame("four 121212");
  await tabs[1].hasGame("four 343434");
  await Promise.all([tabs[0].page.keyboard.press("1"), tabs[1].page.keyboard.press("3")]);
  await tabs[0].hasGame("four 1212121");
  await tabs[1].hasGame("four 3434343");
  await tabs[1].saved();
  await tabs[1].page.close();
  await tabs[0].reload();
  await tabs[0].hasGame("four 1212121");

  await tabs[0].press("back");
  await tabs[0].press("tab-you");
  await tabs[0].press("my-games");
  await tabs[0].shows("2 games");
});

test("with storage full, play goes on, and is saved once there is room", async (t) => {
  const { site, context, open } = await visit(t);
  // Chromium remembers for a while that there was room, so there must be none from the start.
  const device = await context.newCDPSession(await context.newPage());
  const origin = new URL(site.url).origin;
  await device.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const tab = await open("?game=four+445");
  await tab.announces("the browser has no room left");
  await tab.shows("Not saving");
  await tab.hasGame("four 445");
  await tab.page.keyboard.press("3");
  await tab.hasGame("four 4453");

  await device.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.announces("Saving works again");
  await tab.page.close();
  const next = await open();
  
  await next.hasGame("four 4453");
});

test("with storage refused, play goes on", async (t) => {
  const { context, open } = await visit(t);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  const tab = await open("?game=four+44");
  await tab.shows("Not saving");
  await tab.hasGame("four 44");
  await tab.pressBoard();
  await tab.hasGame("four 444");

  const question = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  await (await question).dismiss();
  await tab.shows("Not everything is saved");
  const download = tab.page.waitForEvent("download");
  await tab.press("export");
  assert.match(await readFile(await (await download).path(), "utf8"), /"four 444"/);
});

test("a failure at the start is told in the player's language", async (t) => {
  const { context, open } = await visit(t, { ...PHONE, locale: "de-DE" });
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  });
  await (await open()).announces("nicht gespeichert: der Browser erlaubt kein Speichern");
});

test("a database that opens only after the start brings the player's game back", async (t) => {
  const { context, open } = await visit(t);
  const first = await open("?game=four+445");
  await first.hasGame("four 445");
  await first.reload();
  await first.hasGame("four 445");
  await context.addInitScript(() => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...details) {
      if (!globalThis.isMended) throw new DOMException("Connection lost.", "UnknownError");
      return open.apply(this, details);
    };
  });
  const tab = await open();
  await tab.announces("storage does not answer");
  await tab.page.evaluate(() => (globalThis.isMended = true));
  await tab.announces("Saving works again");
  await tab.shows("3 moves");
  await tab.press("continue-1");
  await tab.hasGame("four 445");
});

test("an iPhone is offered the home screen, which asks for the file", async (t) => {
  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 " +
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";
  const safari = await visit(t, { ...PHONE, userAgent });
  for (const moves of ["1", "2", "3"]) {
    const tab = await safari.open(`?game=four+${moves}`);
    await tab.hasGame(`four ${moves}`);
    await tab.press("back");
    if (moves !== "3") await tab.control("continue-1").waitFor({ state: "attached" });
    else break;
    await tab.saved();
    await tab.page.close();
  }
  const tab = new Tab(safari.context.pages().at(-1), true);
  const download = tab.page.waitForEvent("download");
  await tab.press("keep-on-home-screen");
  await tab.shows("Add to Home Screen");
  const file = await (await download).path();

  const homeScreen = await visit(t, { ...PHONE, userAgent });
  await homeScreen.context.addInitScript(() => (navigator.standalone = true));
  const app = await homeScreen.open();
  const chooser = app.page.waitForEvent("filechooser");
  await app.press("choose-the-file");
  await (await chooser).setFiles(file);
  await app.announces("3 games were added");
});

/** Fills the database as the last release with format 2 left it. */
async function storeOldFiles(context, site) {
  const folder = new URL("../../tests/fixtures/played-2/", import.meta.url);
  const records = [];
  for (const name of await readdir(folder, { recursive: true })) {
    if (!name.endsWith(".json")) continue;
    const area = /^(settings|preferences)/.test(name) ? "settings/" : "data/";
    const path = name.startsWith("games/") ? name : area + name;
    records.push({ path, text: await readFile(new URL(name, folder), "utf8"), revision: 1 });
  }
  const page = await context.newPage();
  await page.goto(new URL("icon.svg", site.url).href);
  await page.evaluate(async (records) => {
    const request = indexedDB.open("dropjump", 1);
    request.onupgradeneeded = () => {
      const table = request.result.createObjectStore("texts", { keyPath: "path" });
      table.createIndex("revision", "revision");
      records.forEach((record) => table.put(record));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, records);
  await page.close();
}

test("an older release's progress opens whole, and again once it is migrated", async (t) => {
  const { site, context, open } = await visit(t);
  await storeOldFiles(context, site);
  const shown = new URL("../../tests/fixtures/played-2-export/shown.json", import.meta.url);
  const { rating, journey_stars: stars } = JSON.parse(await readFile(shown, "utf8"));
  const tab = await open();
  for (let visits = 0; visits < 2; visits++) {
    await tab.shows(`${stars} stars`);
    await tab.shows(`${rating.at(-1)}`);
    await tab.reload();
  }
});

test("a tab shows the stars that another tab has just stored", async (t) => {
  const { open } = await visit(t);
  const idle = await open();
  await idle.shows("No stars yet");
  const playing = await open();
  await playing.press("settings");
  const chooser = playing.page.waitForEvent("filechooser");
  await playing.press("import");
  const folder = new URL("../../tests/fixtures/played-2-export/", import.meta.url);
  await (await chooser).setFiles(new URL("export.json", folder).pathname);
  const { journey_stars: stars } = JSON.parse(await readFile(new URL("shown.json", folder), "utf8"));
  await idle.page.bringToFront();
  await idle.shows(`${stars} stars`);
});
