// Drives the site in headless Chromium. Nothing here waits for a time: it waits for what should happen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { TARGET } from "./desktop.js";
import { Picture } from "./pixels.js";

/** How long anything may take on a slow and busy machine. */
const PATIENCE_MS = 180_000;
const PICTURES = join(TARGET, "web-tests");

/** Chromium's flags for each way of drawing, on its software driver. */
export const GRAPHICS = {
  webgl: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-features=WebGPUService"],
  webgpu: [
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
  ],
};

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export async function until(what, check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** A browser with a new profile, which is closed when the test ends. */
export async function openBrowser(t, graphics = "webgl", options = {}) {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic", ...GRAPHICS[graphics]] });
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 640, height: 400 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return context;
}

/** Opens an address, and waits until the game has drawn. */
export async function play(context, url) {
  const tab = await visit(context, url);
  await tab.started();
  return tab;
}

export async function visit(context, url) {
  const tab = new Tab(await context.newPage());
  await tab.page.goto(url, { waitUntil: "commit" });
  return tab;
}

class Tab {
  /** What the page has written to the console. */
  lines = [];
  /** What must never be there. */
  faults = [];
  faultPattern = /has crashed|graphics error|GL_INVALID/;

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      this.lines.push(message.text());
      if (this.faultPattern.test(message.text())) this.faults.push(message.text());
    });
  }

  async until(what, check) {
    try {
      return await until(what, () => {
        assert.deepEqual(this.faults, []);
        return check();
      });
    } catch (error) {
      throw new Error(`${error.message}\nThe console ends:\n${this.lines.slice(-12).join("\n")}`, { cause: error });
    }
  }

  async started() {
    await this.until("the game to start", async () => {
      const overlay = await this.page.waitForSelector("#overlay", { state: "attached" });
      assert.equal(await this.page.getByRole("heading", { name: /cannot|could not/ }).count(), 0, "it failed to start");
      return overlay.isHidden();
    });
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    this.lines = [];
    await this.started();
  }

  /** Waits for a line of the console, and returns the match. */
  said(pattern) {
    return this.until(pattern, () => this.lines.map((line) => line.match(pattern)).find(Boolean));
  }

  /** Waits until the page's heading is this, and returns all that the page says. */
  async shows(heading) {
    await this.until(heading, () => this.page.getByRole("heading", { name: heading }).isVisible());
    return this.page.locator("#overlay").innerText();
  }

  /** Waits until the probe's last report passes `check`. */
  probe(what, check = () => true) {
    return this.until(what, () => {
      const match = this.lines.findLast((line) => line.startsWith("tick "))?.match(/tick (\d+) paddle (\d+)/);
      const report = match && { tick: Number(match[1]), paddle: Number(match[2]) };
      return report && check(report) && report;
    });
  }

  /** Waits for a screenshot that passes `check`. The last one is kept in target/web-tests under this name. */
  async picture(name, check = () => true) {
    await mkdir(PICTURES, { recursive: true });
    return this.until(`the picture ${name}`, async () => {
      const picture = new Picture(await this.page.screenshot({ path: join(PICTURES, `${name}.png`), scale: "css" }));
      return check(picture) && picture;
    });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames();
    await this.page.mouse.click(x, y);
  }

  /** Waits until the studio's panels have had the frames to act on the input so far, and to move the focus. */
  frames() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Drags a finger through these points. */
  async drag(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...bytes]],
    );
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }

  /** Headless Chromium never hides a page, so this does what a browser would. */
  setHidden(isHidden) {
    return this.page.evaluate(
      (value) => {
        Object.defineProperty(document, "visibilityState", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      },
      isHidden ? "hidden" : "visible",
    );
  }

  /** Each path in IndexedDB, with a checksum of its file. */
  stored() {
    return this.page.evaluate(async () => {
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("rebote /games/rebote/"));
      const table = database.transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
      return paths.map((path, index) => [path, files[index].reduce((sum, byte) => (31 * sum + byte) | 0, 0)]);
    });
  }

  /** The checksum of the only save. */
  async storedSave() {
    const saves = (await this.stored()).filter(([path]) => path.endsWith(".save"));
    assert.equal(saves.length, 1);
    return saves[0][1];
  }

  hasStored(pattern) {
    return this.until(`${pattern} to be stored`, async () =>
      (await this.stored()).some(([path]) => pattern.test(path)),
    );
  }
}
