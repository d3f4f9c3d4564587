// The desktop's build, which makes the packs and replays that the browser must agree with.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";

import { zipSync } from "fflate";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");

/** The name of the folder that has this build's files. */
export const VERSION = readdirSync(SITE).find((name) => /^[0-9a-f]+$/.test(name));

export const scratch = mkdtempSync(join(tmpdir(), "rebote-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Runs a command outside the checkout, and returns what it printed. A script's errors make it exit with 1. */
export function rebote(...args) {
  const env = { ...process.env, REBOTE_HOME: join(scratch, "home") };
  const run = spawnSync(join(TARGET, "debug/rebote"), args, { cwd: scratch, env, encoding: "utf8" });
  if (run.error || !run.stdout) throw run.error ?? new Error(run.stderr);
  return run.stdout.trim();
}

export function zipOf(folder) {
  const entries = readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const contents = paths.map((path) => [relative(join(ROOT, folder), path), readFileSync(path)]);
  return Buffer.from(zipSync(Object.fromEntries(contents)));
}

/** The pack that most tests play, for a host to serve, and the link that starts its game. */
export const PROBE = { "probe.zip": zipOf("web/tests/packs/probe") };
export const PROBE_GAME = "?pack=probe.zip&seed=1&play";
