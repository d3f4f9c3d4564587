// Reads what the page's address asks for, and fetches the packs and the replays that it names.

import { download, resolve } from "./download.js";
import * as files from "./files.js";
import * as overlay from "./overlay.js";
import { isStandalone } from "./standalone.js";
import { gameName, text } from "./text.js";

const MAX_PACKS = 32;

const query = new URLSearchParams(location.search);
// An exported game has no studio, and plays only its own packs and levels.
if (isStandalone) for (const name of ["studio", "pack", "code"]) query.delete(name);

/** Whether the address asks for the studio. */
export const isStudio = isOn("studio");

/** @param {string} name */
function isOn(name) {
  return !["0", "false", "off", "no"].includes(query.get(name) ?? "0");
}

/**
 * `src/app/platform/web/link.rs` reads this, and checks the values.
 * @typedef {object} Link
 * @property {string[]} packs Paths of the game's files.
 * @property {string} [replay] A path too.
 * @property {string} [ghost] The path of a replay to race.
 * @property {string | null} mode
 * @property {string | null} level
 * @property {string | null} seed
 * @property {string | null} code A level's.
 * @property {boolean} play
 * @property {boolean} verify
 * @property {string | null} studio What to show in the studio first. It is empty for nothing in particular.
 */

/** @returns {Promise<Link>} */
export async function followLink() {
  // A player who reloads wants to go on, and a phone reloads a tab by itself. The title offers their game.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isReturning = (isOn("play") || query.has("ghost")) && ["reload", "back_forward"].includes(visit?.type);
  const packs = [...new Set(query.getAll("pack"))].map(addressOf);
  const replays = query.getAll("replay").slice(0, 1).map(addressOf);
  const ghosts = isReturning ? [] : query.getAll("ghost").slice(0, 1).map(addressOf);
  if (packs.length > MAX_PACKS) throw new Error(`a link can name ${MAX_PACKS} packs at most`);
  await askAboutOtherSites([...packs, ...replays, ...ghosts]);
  const paths = await fetchAll([...packs, ...replays, ...ghosts]);
  return {
    packs: paths.slice(0, packs.length),
    replay: replays.length > 0 ? paths[packs.length] : undefined,
    ghost: paths[packs.length + replays.length],
    mode: query.get("mode"),
    level: isReturning ? null : query.get("level"),
    seed: query.get("seed"),
    code: isReturning ? null : query.get("code"),
    play: isOn("play") && !isReturning,
    verify: isOn("verify"),
    studio: query.get("studio")?.replace(/^(1|true|on|yes)$/, "") ?? null,
  };
}

/** Opens the page again, with nothing asked of it. */
export function dropLink() {
  location.replace(location.pathname + (isStudio ? "?studio" : ""));
}

/**
 * Loads the page as the studio, with the same packs.
 * @param {string} [mode] With none, the packs decide it.
 */
export function openStudio(mode) {
  return goTo([["studio", ""], ...(mode ? [["mode", mode]] : [])]);
}

/**
 * Puts the studio's new mode in the address, so that a reload comes back to it.
 * @param {string} mode
 */
export function rememberMode(mode) {
  query.set("mode", mode);
  query.delete("level");
  history.replaceState(null, "", `?${query}`);
}

export function leaveStudio() {
  return goTo([]);
}

/** @param {string[][]} parameters */
async function goTo(parameters) {
  const packs = query.getAll("pack").map((pack) => ["pack", pack]);
  const search = `${new URLSearchParams([...parameters, ...packs])}`.replace(/^studio=(?=&|$)/, "studio");
  await files.stored();
  // An address that differs in nothing is loaded again all the same.
  location.assign(location.pathname + (search && `?${search}`));
}

/** @param {string} address */
function addressOf(address) {
  const url = resolve(address);
  if (!url) throw new Error(`"${address}" is not a web address`);
  return new URL(url);
}

/**
 * Returns once the player has agreed. Until then no other site is contacted.
 * @param {URL[]} urls
 */
async function askAboutOtherSites(urls) {
  const foreign = urls.filter((url) => url.origin !== location.origin);
  if (foreign.length === 0) return;
  await new Promise((agree) =>
    overlay.show({
      heading: text.otherSite,
      message: text.otherSiteHelp,
      // A name and password before the host could pass for another site, so they are left out.
      detail: foreign.map((url) => url.origin + url.pathname).join("\n"),
      buttons: [
        [text.load, () => agree(undefined)],
        [text.playWithout, dropLink],
      ],
    }),
  );
  overlay.show({ heading: gameName });
}

/**
 * Returns the path at which the game finds each.
 * @param {URL[]} urls
 */
async function fetchAll(urls) {
  /** @type {string[]} */
  const paths = [];
  let room = files.MAX_INCOMING_BYTES;
  const refuseTooMuch = (/** @type {number} */ bytes) => {
    if (bytes > room) throw new Error(`a link can load ${files.MAX_INCOMING_BYTES >> 20} MB at most`);
  };
  for (const url of urls) {
    try {
      const bytes = await download(url, refuseTooMuch).then((blob) => blob.bytes());
      room -= bytes.length;
      const path = freePath(nameOf(url));
      files.write(path, bytes);
      paths.push(path);
    } catch (error) {
      // A browser does not tell a page which of these it was.
      const orRefuses = url.origin === location.origin ? "" : ", or its site does not let others load it (CORS)";
      const unreachable = `it cannot be reached${orRefuses}`;
      const cause = error instanceof Error && !(error instanceof TypeError) ? error.message : unreachable;
      throw new Error(`${url}: ${cause}`, { cause: error });
    }
  }
  return paths;
}

/**
 * The file's name as a person would write it, for errors to show.
 * @param {URL} url
 */
function nameOf(url) {
  // Unlike `decodeURIComponent`, this takes a stray percent sign.
  const encoded = url.pathname.split("/").at(-1)?.replace(/[+&]/g, encodeURIComponent);
  return new URLSearchParams(`name=${encoded}`).get("name")?.replaceAll("/", "-") || "file";
}

/** @param {string} name */
function freePath(name) {
  let path = `link/${name}`;
  for (let number = 2; files.has(path); number++) path = `link-${number}/${name}`;
  return path;
}
