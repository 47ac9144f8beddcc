// A static server on the loopback address, which puts the page under a path and gzips it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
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

/** `edit` may change a file on its way out. `sent` lists each file sent, with its gzipped size. */
export async function serve() {
  const zipped = new Map();
  const site = { sent: [], edit: null, isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return void request.destroy();
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(PATH.length) || "index.html";
    const file =
      path.startsWith(PATH) && (await readFile(join(ROOT, "target/web", name)).catch(() => null));
    if (!file) return void response.writeHead(404).end();
    if (!zipped.has(name)) zipped.set(name, gzipSync(file, { level: 9 }));
    const edited = site.edit?.(name, file);
    const body = edited ? gzipSync(edited) : zipped.get(name);
    site.sent.push({ name, bytes: body.length });
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => void server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PATH}`, close });
}
