// What a release's page stored or shared still opens. Its fixtures must never be made anew.

import assert from "node:assert/strict";
import { PHONE } from "./player.js";
import { fixture, play } from "./suite.js";

play("all that df9795f kept in a phone's browser is there", PHONE, async (open) => {
  const player = await open();
  await player.run((storage) => {
    localStorage.clear();
    Object.assign(localStorage, storage);
  }, fixture("storage.json"));
  await player.go();
  await player.shows("not saved", "#panel");
  await player.choose("Discard it");
  await player.shows(/3 of \d+ stars[^]*streak 1/, "#panel");
  for (const [path, shown] of [
    [["Options"], /Candy[^]*Zoë/],
    [["Create"], "Garden copy"],
    [["Records", "Garden"], /1\. Player[^]*Race the best/],
    [["Continue"], "Paused"],
  ]) {
    await player.go();
    await player.choose(...path);
    await player.shows(shown, "#panel");
  }
  assert.deepEqual(await player.saves(), [fixture("storage.json")["snake/saved.replay"]]);
});

play("the links that df9795f made open", PHONE, async (open) => {
  const { game, level } = fixture("links.json");
  await (await open(game)).shows("ghost that scored 5");
  await (await open(level)).shows("Garden copy");
});
