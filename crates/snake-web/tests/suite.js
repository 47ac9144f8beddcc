// One browser and one server for a file of tests, and a fresh profile for each test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Player, launch, profile } from "./browser.js";
import { ROOT, serve } from "./server.js";

export const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().finally(site.close));

/** A board so full of fruit that every move scores: 8 going right, 3 going down. */
export const FEAST = "?grid=12x8&food=93&seed=1&speed=30";

/** What the page of the release df9795f stored or shared. */
export const fixture = (name) =>
  JSON.parse(readFileSync(join(ROOT, "tests/fixtures/df9795f/page", name), "utf8"));

/**
 * A test whose `open(address)` gives a player in a new tab, with time standing still. No tab may
 * throw, or ask another server for anything.
 */
export function play(name, device, body) {
  test(name, async () => {
    const [context, faults] = [await profile(browser, device), []];
    context.on("weberror", (it) => faults.push(it.error()));
    context.on(
      "request",
      (it) => /^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(it.url()) || faults.push(it.url()),
    );
    const open = (address = "", options = {}) =>
      Player.open(context, new URL(address, site.url).href, { hasOwnTime: true, ...options });
    try {
      await body(open, context);
      assert.deepEqual(faults, []);
    } finally {
      site.edit = null;
      await context.close();
    }
  });
}
