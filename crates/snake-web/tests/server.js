// A static server on the loopback address, which puts the page under a path and gzips it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PATH = "/some/where/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

const zipped = new Map();

/** Has a script run before the document's own, which its policy must then allow. */
function withPrelude(document, script) {
  return String(document)
    .replace("script-src", "script-src 'nonce-test'")
    .replace("</title>", () => `</title><script nonce="test">${script}</script>`);
}

/**
 * `edit` may change a file on its way out, and `prelude` gives a script for the document. `sent`
 * lists each file sent, with its gzipped size, and `faults` what the page has reported.
 */
export async function serve() {
  const site = { sent: [], faults: [], edit: null, prelude: null, isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return void request.destroy();
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    if (path === "/fault") return void response.end(void site.faults.push(await text(request)));
    const name = path.slice(PATH.length) || "index.html";
    const file =
      path.startsWith(PATH) && (await readFile(join(ROOT, "target/web", name)).catch(() => null));
    if (!file) return void response.writeHead(404).end();
    if (!zipped.has(name)) zipped.set(name, gzipSync(file, { level: 9 }));
    let edited = site.edit?.(name, file);
    if (name === "index.html" && site.prelude) edited = withPrelude(edited || file, site.prelude());
    const body = edited ? gzipSync(edited) : zipped.get(name);
    site.sent.push({ name, bytes: body.length });
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    const headers = { "content-type": type, "content-encoding": "gzip" };
    // A prelude differs from one load to the next.
    if (edited) headers["cache-control"] = "no-cache";
    response.writeHead(200, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => void server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PATH}`, close });
}
