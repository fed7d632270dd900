// The browser's Back, each tab's own place, and what only a browser supplies.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit } from "./site.js";

async function goBack(tab, expected) {
  await tab.page.evaluate(() => history.back());
  await tab.settled();
  await tab.control(expected).waitFor({ state: "attached" });
}

test("Back closes a dialog, then each screen, and only from Play leaves the site", async (t) => {
  const tab = await (await visit(t, PHONE)).open();
  for (const id of ["tab-puzzles", "tab-learn", "four-centre", "more"]) await tab.press(id);
  await goBack(tab, "solution");
  await tab.reload();
  await tab.control("solution").waitFor({ state: "attached" });
  await goBack(tab, "four-centre");
  await goBack(tab, "classic");

  // The game's own arrow takes its entry out of the history too.
  await tab.press("opponents");
  await tab.page.waitForFunction(() => history.state?.depth === 1);
  await tab.press("back");
  await tab.page.waitForFunction(() => !history.state?.depth);
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("each tab has its own place after a reload", async (t) => {
  const { open } = await visit(t);
  const reviewing = await open("?game=four+3344251");
  await reviewing.press("review");
  await reviewing.hasGame("four 3");
  await reviewing.press("next-step");
  await reviewing.hasGame("four 3344");
  const drawing = await open("?game=pegs+english");
  for (const id of ["more", "boards", "open-editor"]) await drawing.press(id);

  await reviewing.page.bringToFront();
  await reviewing.reload();
  await reviewing.hasGame("four 3344");
  await drawing.page.bringToFront();
  await drawing.reload();
  await drawing.shows("33 of 64 holes");
});

test("Share hands a link to the system's share sheet", async (t) => {
  const { site, context, open } = await visit(t, PHONE);
  await context.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  const tab = await open("?game=four+4453");
  await tab.share();
  await tab.shows("Share a link");
  await tab.press("send");
  const shared = await (await tab.page.waitForFunction(() => window.shared)).jsonValue();
  assert.deepEqual(Object.values(shared), [`${site.url}?game=four+4453`]);
});

test("names in other scripts are drawn with the browser's fonts", async (t) => {
  const { context, open } = await visit(t);
  await context.addInitScript(() => {
    window.drawn = new Set();
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.add(text);
      fillText.call(this, text, ...place);
    };
  });
  const tab = await open();
  await tab.press("opponents");
  await tab.press("two-at-this-screen");
  await tab.type("red-name", "Li 李明");
  await tab.type("yellow-name", "محمد علي");
  await tab.press("start");
  await tab.hasGame("four");
  assert.deepEqual(await tab.page.evaluate(() => [...window.drawn].sort()), ["محمد علي", "李明"]);
});
