// Fetches a file, and tells of its progress.

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;

/**
 * @param {URL} url
 * @param {(bytes: number) => void} onProgress It is given the total so far, and can throw to stop the download.
 * @returns {Promise<Blob>}
 */
export async function download(url, onProgress) {
  const abort = new AbortController();
  let timer = 0;
  const waitAgain = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(new Error("the server has stopped sending it")), STALL_MS);
  };
  try {
    waitAgain();
    // The mode keeps a redirect on this site from reaching another one without the player's consent.
    const mode = url.origin === location.origin ? "same-origin" : "cors";
    const response = await fetch(url, { mode, referrerPolicy: "no-referrer", signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let bytes = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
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
