// The page as a guest of the real program, which must be built with the feature `web`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, eventually } from "./browser.js";
import { Host } from "./host.js";
import { play } from "./suite.js";

play(
  "a phone and a terminal play one match, and the phone takes its seat back",
  PHONE,
  async (open) => {
    const host = await Host.start("--grid 12x12 --speed 6 --wrap --seed 1");
    try {
      const stranger = await open(host.link.replace(/=.*/, "=wrong"), { hasOwnTime: false });
      await stranger.shows("Who is playing?");
      await stranger.choose("Join");
      await stranger.shows(/code/, "#panel .warning");
      await stranger.page.close();

      const phone = await open(host.link, { hasOwnTime: false });
      const terminal = host.joinInTerminal("--name Bob --record bob.replay");
      await phone.shows("Bob:", "#panel");
      await phone.page.getByRole("textbox", { name: "Name" }).fill("Zoë");
      await phone.choose("Ready");
      await terminal.shows(/Zoë: \d+ ms, ready/);
      terminal.press("Enter");
      await phone.page.locator("body.play").waitFor();
      await phone.swipe(0, 60);

      await phone.go();
      await phone.page.locator("body.play").waitFor();
      await phone.shows(/Bob/, "#figures");
      await phone.swipe(0, -60);
      await terminal.shows(/Zoë/);

      await phone.shows(/Zoë|You/, ".standings");
      const [own, bobs] = await eventually(async () => [
        (await phone.stored("last.replay")).trim(),
        readFileSync(host.file("bob.replay"), "utf8").trim(),
      ]);
      assert.equal(own, bobs);
      const seat = own.match(/^name (\d) Zoë$/m)[1];
      assert.match(own, new RegExp(`^turns ${seat} .*D`, "m"));
    } finally {
      host.stop();
    }
  },
);
