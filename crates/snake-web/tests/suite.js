// One browser, which `ENGINE` names, and a fresh profile and server for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { Player } from "./player.js";
import { pretendPhone, reportFaults, stopTime, watchClipboard, withoutWorker } from "./prelude.js";
import { ROOT, serve } from "./server.js";

/** `chromium`, `firefox` or `webkit`. */
export const ENGINE = process.env.ENGINE ?? "chromium";
export const { launch } = await import(`./engines/${ENGINE}.js`);
let browser = await launch();
after(() => browser.close());

/** A board so full of fruit that every move scores: 8 going right, 3 going down. */
export const FEAST = "?grid=12x8&food=93&seed=1&speed=30";

/** A level's file without a title. */
export const LEVEL =
  "start\n##########\n#   @    #\n#        #\n#        #\n#        #\n##########\nend\n";

/** What the page of the release df9795f stored or shared. */
export const fixture = (name) =>
  JSON.parse(readFileSync(join(ROOT, "tests/fixtures/df9795f/page", name), "utf8"));

export const link = (kind, text) => `#${kind}=${deflateSync(text).toString("base64url")}`;

const script = (deed, argument) => `(${deed})(${JSON.stringify(argument)});`;

/**
 * A test whose `open(address)` gives a player in a new tab. Its `site` is the server, and
 * `before(deed)` has a function run first in each later load. No tab may throw.
 *
 * Beside its size, a device may say:
 * - `only`: the engine that alone can show this.
 * - `settings`: what to launch a browser of its own with.
 * - `hasRealTime`, `hasWorker`: not to stop the clock, and not to take the service worker away.
 * - `frame`: the milliseconds between two frames. Painting is most of what a game costs.
 */
export function play(name, { only = ENGINE, ...device }, body) {
  test(name, { skip: only !== ENGINE && `only in ${only}` }, async (context) => {
    try {
      await run(device, body);
    } catch (failure) {
      if (ENGINE !== "webkit") throw failure;
      // On a busy machine WebKitGTK now and then loses a process, and with it all later tests.
      context.diagnostic(`Tried again in a new browser, after: ${failure.message}`);
      await browser.close().catch(() => {});
      browser = await launch();
      await run(device, body);
    }
  });
}

async function run({ settings, hasRealTime, hasWorker, frame = 50, ...screen }, body) {
  const [site, own] = [await serve(), settings && (await launch(settings))];
  const profile = await (own ?? browser).profile(screen);
  try {
    const calendar = { date: Date.parse("2030-05-05T13:00Z") };
    const scripts = [script(reportFaults), script(watchClipboard)];
    if (!hasWorker) scripts.push(script(withoutWorker));
    if (screen.isPhone && ENGINE !== "chromium") scripts.push(script(pretendPhone, screen));
    const clock = () => (hasRealTime ? "" : script(stopTime, { ...calendar, frame }));
    site.prelude = () => clock() + scripts.join("");

    async function open(address = "") {
      const habits = { isPhone: screen.isPhone, hasRealTime, frame, calendar, home: site.url };
      const player = new Player(await profile.newTab(), habits);
      await player.go(address);
      return player;
    }
    const before = (deed, argument) => scripts.push(script(deed, argument));
    await body(open, { site, before, browser: own ?? browser });
    assert.deepEqual(site.faults, []);
  } finally {
    await profile
      .close()
      .finally(() => own?.close())
      .finally(site.close);
  }
}
