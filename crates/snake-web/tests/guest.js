// The page as a guest of the real program, which must be built with the feature `web`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, eventually } from "./browser.js";
import { Host } from "./host.js";
import { play } from "./suite.js";

/** No tab's time stands still here. */
const LIVE = { hasOwnTime: false };

function playAt(flags, name, body) {
  play(name, PHONE, async (open, context) => {
    const host = await Host.start(flags);
    await body(host, open, context).finally(() => host.stop());
  });
}

async function joinAs(name, phone) {
  await phone.shows("Who is playing?");
  assert.deepEqual(await phone.brokenRules(), []);
  await phone.page.getByRole("textbox", { name: "Name" }).fill(name);
  await phone.choose("Join");
}

playAt(
  "--grid 30x30 --speed 4 --seed 1",
  "a phone and a terminal play one match, and the phone takes its seat back",
  async (host, open, context) => {
    await context.addInitScript(() => {
      window.sockets = [];
      window.WebSocket = class extends WebSocket {
        constructor(address) {
          super(address);
          window.sockets.push(this);
        }
      };
    });
    const phone = await open(host.link, LIVE);
    await joinAs("Zoë", phone);
    const terminal = host.joinInTerminal("--name Bob --record bob.replay");
    await phone.shows("Bob", "#panel");
    assert.deepEqual(await phone.brokenRules(), []);
    await phone.choose("Ready");
    await terminal.shows(/Zoë: \d+ ms, ready/);
    terminal.press("Enter");

    await eventually(async () => {
      await phone.swipe(0, 60);
      const own = await phone.stored("last.replay");
      assert.equal(readFileSync(host.file("bob.replay"), "utf8"), own);
      assert.match(own, new RegExp(`^turns ${own.match(/^name (\d) Zoë$/m)[1]} .*D`, "m"));
    });

    await phone.go();
    await phone.shows(/You[^]*Bob/, "#figures");
    await eventually(async () => assert.deepEqual(await phone.brokenRules(), []));
    await phone.page.evaluate(() => window.sockets.splice(0).forEach((socket) => socket.close()));
    await phone.page.waitForFunction(() => window.sockets.at(-1)?.readyState === WebSocket.OPEN);
    await phone.shows(/You[^]*Bob/, "#figures");
  },
);

playAt(
  "--seed 1",
  "a wrong code is named, and nothing of the game is shown",
  async (host, open) => {
    const phone = await open(host.link.replace(/=.*/, "=wrong"), LIVE);
    await joinAs("Zoë", phone);
    await phone.shows(/code/, "#panel");
    assert.doesNotMatch(await phone.text(), /Lobby/);
  },
);
