// A plain file host on loopback. It sends no special headers, compresses nothing, and has the site in a subfolder.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { SITE } from "./desktop.js";

const FOLDER = "/games/rebote/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `extra` has more files by their path in the site's folder. A function there answers the request itself. */
export async function serve(t, extra = {}) {
  const host = { extra, requests: [], bytesSent: 0, rewrite: (_, bytes) => bytes, folderOf: (path) => path };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const path = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || "index.html" : "outside";
    host.requests.push(path);
    const body = extra[path] ?? (await readFile(join(SITE, host.folderOf(path))).catch(() => undefined));
    if (typeof body === "function") return body(response);
    if (!body) return response.writeHead(404).end();
    host.bytesSent += body.length;
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(host.rewrite(path, body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + FOLDER;
  host.close = () => server.close().closeAllConnections();
  t.after(host.close);
  return host;
}
