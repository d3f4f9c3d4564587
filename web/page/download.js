// Fetches a file, and tells of its progress.

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;

/** @typedef {"address" | "status" | "stalled" | "large" | "cut"} Failure */

/** A failure whose cause is known. A browser does not tell a page why a host could not be reached. */
class DownloadError extends Error {
  /**
   * @param {Failure} failure
   * @param {string} message
   * @param {number} status The reply's, if that is the cause.
   */
  constructor(failure, message, status = 0) {
    super(message);
    this.failure = failure;
    this.status = status;
  }
}

/**
 * An http or https address in full. A relative one starts from the page's.
 * @param {string} address
 */
export function resolve(address) {
  const url = address ? URL.parse(address, location.href) : null;
  return url && ["http:", "https:"].includes(url.protocol) ? url.href : undefined;
}

/** The address of this site's own catalogue. `rebote catalogue` changes it in the copy of the game that it makes. */
export function siteCatalogue() {
  return resolve(document.querySelector('meta[name="catalogue"]')?.getAttribute("content") ?? "");
}

/**
 * @param {URL} url
 * @param {(bytes: number) => void} onProgress It is given the total so far, and can throw to stop the download.
 * @param {{ abort?: AbortController, cache?: RequestCache }} options
 * @returns {Promise<Blob>}
 */
export async function download(url, onProgress, { abort = new AbortController(), cache = "default" } = {}) {
  let timer = 0;
  const waitAgain = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(new DownloadError("stalled", "the server has stopped sending it")), STALL_MS);
  };
  try {
    waitAgain();
    // The mode keeps a redirect on this site from reaching another one without the player's consent.
    const mode = url.origin === location.origin ? "same-origin" : "cors";
    const response = await fetch(url, { mode, cache, referrerPolicy: "no-referrer", signal: abort.signal });
    if (!response.ok || !response.body) {
      throw new DownloadError("status", `the server answered ${response.status}`, response.status);
    }
    const reader = response.body.getReader();
    const read = () =>
      reader.read().catch(() => {
        throw abort.signal.reason ?? new DownloadError("cut", "the connection closed before its end");
      });
    const chunks = [];
    let bytes = 0;
    for (let next = await read(); !next.done; next = await read()) {
      waitAgain();
      chunks.push(next.value);
      bytes += next.value.length;
      onProgress(bytes);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}

/** A download for the game, which cannot wait for a promise. `src/system/download/browser.rs` polls it. */
export class Transfer {
  received = 0;
  /** @type {Uint8Array | undefined} */
  bytes;
  /** @type {Failure | "unreachable" | "blocked" | undefined} */
  failure;
  status = 0;
  #abort = new AbortController();

  /**
   * @param {string} address
   * @param {number} maxBytes
   */
  constructor(address, maxBytes) {
    this.#run(address, maxBytes).catch((error) => {
      const unknown = URL.parse(address, location.href)?.origin === location.origin ? "unreachable" : "blocked";
      this.failure = error instanceof DownloadError ? error.failure : unknown;
      this.status = error instanceof DownloadError ? error.status : 0;
    });
  }

  cancel() {
    this.#abort.abort();
  }

  /**
   * @param {string} address
   * @param {number} maxBytes
   */
  async #run(address, maxBytes) {
    const url = resolve(address);
    if (!url) throw new DownloadError("address", "it is not a web address");
    const count = (/** @type {number} */ bytes) => {
      if (bytes > maxBytes) throw new DownloadError("large", "it is too large");
      this.received = bytes;
    };
    // A catalogue's files change under the same names, and a cached index would hide its updates.
    const file = await download(new URL(url), count, { abort: this.#abort, cache: "no-store" });
    this.bytes = await file.bytes();
  }
}
