import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./site.js";

test("two tabs keep their own games, and both results count", async (t) => {
  const { open } = await visit(t);
  const tabs = [await open("?game=four+121212"), await open("?game=four+343434")];
  await tabs[0].hasGame("four 121212");
  await tabs[1].hasGame("four 343434");
  await Promise.all([tabs[0].page.keyboard.press("1"), tabs[1].page.keyboard.press("3")]);
  await tabs[0].hasGame("four 1212121");
  await tabs[1].hasGame("four 3434343");
  await tabs[1].page.close();
  await tabs[0].reload();
  await tabs[0].hasGame("four 1212121");

  await tabs[0].press("Menu");
  await tabs[0].press("My games");
  await tabs[0].shows("Review game 2");
  assert.equal(await tabs[0].find("button", /^Review game/).count(), 2);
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
  await next.press("Play Connect Four");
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
});
