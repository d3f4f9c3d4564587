// The page that `rebote catalogue` writes, and its way into the game.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { strToU8, zipSync } from "fflate";

import { openBrowser, PHONE, play, visit } from "./support/browser.js";
import { rebote, SITE, scratch } from "./support/desktop.js";
import { serve } from "./support/server.js";

const PLAY = { name: "Play in the browser" };
/** The keys from the title to the list of catalogues. */
const TO_CATALOGUES = ["ArrowUp", "ArrowUp", "Enter", "Enter"];

/** Writes a catalogue of packs, each given as its files, and returns the site's files for a host to have in `folder`. */
function catalogueOf(folder, packs) {
  const [zips, site] = [join(scratch, `${folder}-zips`), join(scratch, folder)];
  mkdirSync(zips);
  for (const [name, files] of Object.entries(packs)) {
    const contents = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
    writeFileSync(join(zips, `${name}.zip`), zipSync(Object.fromEntries(contents)));
  }
  rebote("catalogue", zips, "--out", site, "--web", SITE);
  const paths = readdirSync(site, { recursive: true }).filter((path) => statSync(join(site, path)).isFile());
  return Object.fromEntries(paths.map((path) => [`${folder}/${path}`, readFileSync(join(site, path))]));
}

const manifest = (id, more = "") => `id = "${id}"\nversion = "1.0.0"\napi = 1\n${more}`;

async function openPage(context, url) {
  const tab = await visit(context, url);
  await tab.page.waitForLoadState();
  assert.deepEqual([...tab.lines, ...tab.faults], [], "the page keeps to its own policy");
  return tab;
}

const fitsTheWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= screen.width);

test("the examples' page shows six packs with their pictures, on a desktop and on a phone", async (t) => {
  const host = await serve(t);
  for (const [name, options] of Object.entries({ desktop: { viewport: { width: 1366, height: 900 } }, phone: PHONE })) {
    const context = await openBrowser(t, "webgl", { ...options, permissions: ["clipboard-read", "clipboard-write"] });
    const addresses = [];
    context.on("request", (request) => addresses.push(request.url()));
    const tab = await openPage(context, `${host.url}catalogue/index.html`);
    await tab.picture(`catalogue-${name}`);

    const cards = tab.page.getByRole("article");
    const names = await cards.locator("h2 bdi").allInnerTexts();
    assert.deepEqual(names, ["Arsenal", "Frost", "Pegs", "Retro", "Swarm", "Volley"]);
    assert.equal(await cards.getByRole("link", PLAY).count(), 6);
    for (const picture of await cards.locator("img").all()) {
      await picture.scrollIntoViewIfNeeded();
      await tab.until("a picture", () => picture.evaluate((image) => image.naturalWidth === 800));
    }

    await cards.last().getByText("How to install").click();
    await cards.last().getByRole("button", { name: "Copy" }).click();
    await cards.last().getByRole("button", { name: "Copied" }).waitFor();
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `rebote install volley --from ${host.url}catalogue/`);
    assert.ok(await fitsTheWidth(tab.page));
    assert.ok(addresses.every((address) => address.startsWith(`${host.url}catalogue/`)));
  }
});

test("the game's service worker leaves the catalogue alone, and an example's link starts its game", async (t) => {
  const host = await serve(t);
  const tab = await play(await openBrowser(t), host.url);
  await tab.until("the worker", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  host.extra["catalogue/"] = (response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(join(SITE, "catalogue/index.html")));
  await tab.page.goto(`${host.url}catalogue/`);

  await tab.page.locator("#pack-pegs").getByRole("link", PLAY).click();
  await tab.page.waitForURL(`${host.url}index.html?pack=catalogue/packs/pegs-1.0.0.zip&mode=pegs:pegs&play`);
  await tab.started();
  await tab.picture("catalogue-played");

  for (const version of ["first", "second"]) {
    host.extra["catalogue/catalogue.json"] = Buffer.from(version);
    assert.equal(await tab.page.evaluate(async () => (await fetch("catalogue/catalogue.json")).text()), version);
  }
});

test("a Play link loads a dependency and goes straight into its mode, in a game that offers the catalogue", async (t) => {
  const site = catalogueOf("pair", {
    lender: { "pack.toml": manifest("lender"), "scripts/word.lua": 'return "borrowed"' },
    borrower: {
      "pack.toml": manifest("borrower", 'depends.lender = "1"'),
      // Only a person's game waits for the ball to be launched. The bot behind the title would launch it.
      "scripts/init.lua": `local word = require("lender:word")
        game.mode("run", {
          closed = true,
          next_level = function() return { bricks = "111" } end,
          on = { tick = function(ctx)
            if ctx.tick == 360 then print(word .. " " .. tostring(ctx:all_balls()[1].held)) end
          end },
        })`,
    },
  });
  const host = await serve(t, site);
  const tab = await openPage(await openBrowser(t), `${host.url}pair/index.html`);
  await tab.page.locator("#pack-borrower").getByRole("link", PLAY).click();
  await tab.page.waitForURL(/pair\/play\//);
  await tab.started();
  assert.equal((await tab.said(/^borrowed (.*)/))[1], "true");

  await tab.page.goto(`${host.url}pair/play/index.html`);
  await tab.started();
  await tab.press(...TO_CATALOGUES, "Enter");
  await tab.said(/^2 packs$/);
});

test("a pack's text stays text", async (t) => {
  const evil = `</style></title><img src=x onerror="document.title='run'"><script>document.title='run'</script>'"&amp;`;
  const text = JSON.stringify(evil);
  const about = ["name", "description", "license"].map((key) => `${key} = ${text}\n`).join("");
  const site = catalogueOf("hostile", {
    "<img src=x> #1?": { "pack.toml": manifest("evil", `${about}authors = [${text}]\ndepends.${text} = "1"`) },
    wide: { "pack.toml": manifest("wide", `name = "${"W".repeat(500)}"\ndescription = "${"\u202eW".repeat(900)}"`) },
  });
  const host = await serve(t, site);
  const tab = await openPage(await openBrowser(t, "webgl", PHONE), `${host.url}hostile/index.html`);
  await tab.picture("catalogue-hostile");

  const card = tab.page.locator("#pack-evil");
  assert.equal(await card.locator("p.description").innerText(), evil);
  assert.equal(await card.locator("img, script, style").count(), 0);
  assert.equal(await tab.page.title(), "Rebote packs");
  assert.ok(await fitsTheWidth(tab.page));
  const [download] = await Promise.all([tab.page.waitForEvent("download"), card.getByText("Download").click()]);
  assert.deepEqual(readFileSync(await download.path()), site["hostile/packs/evil-1.0.0.zip"]);

  // The policy is the second defence.
  await tab.page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), evil);
  await tab.said(/Content Security Policy/);
  assert.equal(await tab.page.title(), "Rebote packs");
});
