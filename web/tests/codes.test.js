// Levels as codes: in a link, pasted into the game, and copied from the studio.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openBrowser, play, visit } from "./support/browser.js";
import { rebote } from "./support/desktop.js";
import { serve } from "./support/server.js";

const CODE = rebote("share", "base:shallows/crab");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("a link's code is kept among the sets, and with `play` is started", async (t) => {
  const host = await serve(t);
  const wrapped = `${CODE.slice(0, 60)}%0A+${CODE.slice(60)}`;
  const tab = await play(await openBrowser(t), `${host.url}?code=${wrapped}&play`);
  await tab.hasStored(/levels\/crab\.toml$/);
  await tab.picture("code-link");
  await tab.press("Space");
  await tab.frames();
  // Only a game that a person is playing leaves a save.
  await tab.setHidden(true);
  await tab.hasStored(/\.save$/);
});

test("a link with a cut code says so in the player's language", async (t) => {
  const host = await serve(t);
  const tab = await visit(
    await openBrowser(t, "webgl", { locale: "es" }),
    `${host.url}?code=${CODE.slice(0, 90)}&play`,
  );
  assert.match(await tab.shows("No se puede jugar con este enlace"), /está incompleto/);
});

test("a code is pasted with the keys, with the menu's row, or else into a dialog", async (t) => {
  const host = await serve(t);
  const tab = await play(await openBrowser(t, "webgl", CLIPBOARD), host.url);
  const copy = (text) => tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await copy(CODE.slice(0, 90));
  await tab.press("Control+v");
  await tab.said(/cut short/);

  await copy("hello");
  // The sets are the last tile of the games, and the row is their first while there are none.
  await tab.press("ArrowDown", "Enter");
  await tab.click(335, 330);
  await tab.frames();
  await tab.press("Enter");
  await tab.picture("code-row");
  await tab.said(/no level's code/);

  await tab.page.evaluate(() => Object.assign(navigator.clipboard, { readText: () => Promise.reject("refused") }));
  tab.page.once("dialog", (dialog) => dialog.accept(`Try ${CODE}!`));
  await tab.press("Enter");
  await tab.hasStored(/levels\/crab\.toml$/);
  await tab.picture("code-pasted");
});

test("the studio copies a link to the page's own address", async (t) => {
  const host = await serve(t);
  const context = await openBrowser(t, "webgl", { ...CLIPBOARD, viewport: { width: 1000, height: 560 } });
  const tab = await play(context, `${host.url}?studio&level=6`);
  await tab.press("F6");
  await tab.frames();
  await tab.picture("code-studio");
  await tab.click(750, 133);
  await tab.said(/Copied/);
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), `${host.url}?code=${CODE}&play`);
});
