// The site installs, works with no network, and takes updates.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openBrowser, play } from "./support/browser.js";
import { VERSION } from "./support/desktop.js";
import { serve } from "./support/server.js";

const copies = (tab) => tab.page.evaluate(() => caches.keys());
const versionOf = (tab) => tab.page.evaluate(() => document.querySelector("script").src.split("/").at(-2));

test("it takes an update on the next visit, and then starts that with no network", async (t) => {
  const host = await serve(t);
  const tab = await play(await openBrowser(t), host.url);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual(await copies(tab), [`rebote ${host.url} ${VERSION}`]);
  assert.ok(!host.requests.some((path) => path.includes("studio-engine")), "a player fetches none of the studio");

  const session = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A test's browser has no profile on disk to install anything in.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  host.folderOf = (path) => path.replace("newer", VERSION);
  host.rewrite = (path, bytes) => (path.includes("/") ? bytes : String(bytes).replaceAll(VERSION, "newer"));
  await tab.until("the newer build", async () => {
    // A busy machine can keep the page past the worker's patience, and it then shows the copy once more.
    await tab.reload();
    return (await versionOf(tab)) === "newer";
  });
  await tab.until("the older copy to go", async () => (await copies(tab)).join() === `rebote ${host.url} newer`);

  host.close();
  await session.send("Network.clearBrowserCache");
  await tab.page.goto(`${host.url}?play`);
  await tab.started();
  assert.equal(await versionOf(tab), "newer");
  await tab.picture("offline", (it) => it.find((red, green, blue) => red + green + blue > 500).count > 300);
});
