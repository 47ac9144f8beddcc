// The page as a guest of the real program, which must be built with the feature `web`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { say } from "./locales.js";
import { eventually } from "./patience.js";
import { PHONE } from "./player.js";
import { Host } from "./host.js";
import { setLanguages } from "./prelude.js";
import { play } from "./suite.js";

function playAt(flags, name, body) {
  play(name, { ...PHONE, hasRealTime: true }, async (open) => {
    const host = await Host.start(flags);
    await body(host, open).finally(() => host.stop());
  });
}

async function joinAs(name, phone) {
  await phone.shows("Who is playing?");
  assert.deepEqual(await phone.brokenRules(), []);
  assert.deepEqual(await phone.barriers(), []);
  await phone.fill("Name", name);
  await phone.choose("Join");
}

playAt(
  "--grid 30x30 --speed 4 --seed 1",
  "a phone and a terminal play one match, and the phone takes its seat back",
  async (host, open) => {
    const phone = await open(host.link);
    await joinAs("Zoë", phone);
    const terminal = host.joinInTerminal("--name Bob --record bob.replay");
    await phone.shows("Bob", "#panel");
    assert.deepEqual(await phone.brokenRules(), []);
    assert.deepEqual(await phone.barriers(), []);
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
    // The first socket that the page sends on is cut, and it must come back on another.
    await phone.run(() => {
      const { send } = WebSocket.prototype;
      window.sockets = new Set();
      WebSocket.prototype.send = function (bytes) {
        send.call(this, bytes);
        if (window.sockets.add(this).size === 1) this.close();
      };
    });
    await eventually(async () => assert.equal(await phone.run(() => window.sockets.size), 2));
    await phone.shows(/You[^]*Bob/, "#figures");
  },
);

playAt(
  "--seats 1 --seed 1",
  "a phone waits for a seat at a full game, and after Leave finds its way back in",
  async (host, open) => {
    const terminal = host.joinInTerminal("--name Bob");
    await terminal.shows(/Bob \(you\)/);
    const phone = await open(host.link);
    await joinAs("Zoë", phone);
    await phone.shows("The next free seat is yours", "#panel");
    assert.deepEqual(await phone.brokenRules(), []);
    terminal.press("Escape");
    const seated = /Zoë: \d+ ms, not ready/;
    await phone.shows(seated, "#panel");

    await phone.choose("Leave");
    await phone.shows("Join again", "#panel");
    await phone.go();
    await phone.shows("Join again", "#panel");
    assert.deepEqual(await phone.brokenRules(), []);
    await phone.choose("Online");
    await phone.shows(seated, "#panel");
    // The address has lost its link by now, and the tab still knows where it was.
    await phone.go();
    await phone.shows(seated, "#panel");
  },
);

playAt(
  "--seed 1",
  "a wrong code is named, and nothing of the game is shown",
  async (host, open) => {
    const phone = await open(host.link.replace(/=.*/, "=wrong"));
    await joinAs("Zoë", phone);
    await phone.shows(/code/, "#panel");
    assert.doesNotMatch(await phone.text(), /Lobby/);
  },
);

playAt("--seed 1 --language de", "each guest has a language of their own", async (host, open) => {
  const terminal = host.joinInTerminal("--name Bob");
  const phone = await open(host.link);
  await joinAs("שרה", phone);
  await phone.shows("Bob", "#panel");
  await phone.seesRightToLeft("שרה");
  await phone.run(setLanguages, ["ko-KR"]);
  await phone.shows(say("ko", "online-ready"), "#panel");
  await terminal.shows(/not ready/);
});
