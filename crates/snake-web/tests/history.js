// Back, a reload, and links that are opened in a tab which has the game already.

import assert from "node:assert/strict";
import { eventually } from "./patience.js";
import { DESKTOP, PHONE } from "./player.js";
import { FEAST, fixture, play } from "./suite.js";

const SLOW = "?speed=4&grid=12x12&wrap&food=200";
const { game, level } = fixture("links.json");

const fragment = (player) => player.run(() => location.hash);

/** Opens the game after another page, which Back can lead to. */
async function arriveFromElsewhere(open, address) {
  const player = await open();
  await player.tab.go(`${player.home}icon.svg`);
  await player.go(address);
  return player;
}

async function leavesByBack(player) {
  await player.finds(".home");
  await player.tab.back();
  await eventually(async () => assert.match(await player.run(() => location.href), /icon\.svg$/));
}

play("Back pauses a game, closes each page, and leaves only from home", PHONE, async (open) => {
  const player = await arriveFromElsewhere(open, "");
  await player.choose("Start");
  await player.shows("Playing", "#state");
  const entries = await player.run(() => history.length);
  await player.back();
  await player.shows("Paused", "#title");
  await player.choose("Options", "Name");
  for (const title of ["Options", "Paused"]) {
    await player.back();
    await player.shows(title, "#title");
  }
  // An entry that was added without a gesture would make a real Back button skip the page.
  assert.equal(await player.run(() => history.length), entries);
  await player.back();
  await leavesByBack(player);
});

play("one Back leaves from home, however home was reached", DESKTOP, async (open) => {
  const player = await arriveFromElsewhere(open, SLOW);
  await player.press("Escape");
  for (let times = 0; times < 3; times++) await player.press("r", "Escape");
  await player.press("r");
  await player.go();
  await player.wait();
  await player.cause("popstate", () => player.run(() => history.forward()));
  await player.wait();
  await leavesByBack(player);
});

play("Back pauses a game that a link has opened", DESKTOP, async (open) => {
  const player = await arriveFromElsewhere(open, game);
  await player.press("ArrowUp");
  await player.wait(600);
  await player.back();
  await player.shows("Paused", "#title");
});

play("Back asks before it leaves an unsaved level", PHONE, async (open) => {
  const player = await open();
  await player.choose("Create", "New level");
  await player.pick("#board");
  await player.back();
  await player.shows("Save before leaving?", "#title");
  await player.back();
  await player.shows("Unsaved", "#state");
});

play("a reload on home or in Records gives home, whatever was opened", DESKTOP, async (open) => {
  const player = await open();
  for (const address of [game, level, SLOW, "?campaign", "?daily", "?autopilot"]) {
    await player.go(address);
    await player.press("ArrowUp");
    await player.wait(1000);
    while (!(await player.count(".home"))) {
      await player.wait(1000);
      await player.press("Escape");
    }
    if (address === level || address === SLOW) await player.press("r");
    await player.go();
    assert.deepEqual([await player.count(".home"), await fragment(player)], [1, ""], address);
  }
});

play("a link stays in the address until its game begins", DESKTOP, async (open) => {
  const player = await open(game);
  await player.go();
  await player.shows("ghost that scored 5", "#panel");
  await player.press("ArrowUp");
  assert.equal(await fragment(player), "");
});

play("a link opens in an open tab every time, and saves its game", DESKTOP, async (open) => {
  const player = await arriveFromElsewhere(open, FEAST.replace("30", "4"));
  await player.press("ArrowRight");
  await player.waitForFirstMove();
  for (const [link, shown] of [
    [game, "ghost that scored 5"],
    [game, "ghost that scored 5"],
    [level, "Garden copy"],
  ]) {
    await player.run((it) => void (location.hash = it), link);
    await player.shows(shown, "#panel");
    await player.press("ArrowUp");
    await player.waitForFirstMove();
  }
  assert.match((await player.saves()).join(), /^food 93$/m);
  await player.back();
  await player.shows("Paused", "#title");
  await player.back();
  await leavesByBack(player);
});

play("a link that is opened while it is on screen costs no Back", DESKTOP, async (open) => {
  const player = await arriveFromElsewhere(open, game);
  await player.press("o");
  await player.run(() => location.assign(location.href));
  await player.wait();
  while (!(await player.count(".home"))) await player.press("Escape");
  await leavesByBack(player);
});

play("what other sites add to a link is no mistake", DESKTOP, async (open) => {
  for (const [address, shown] of [
    ["?igsh=MXZ3bw==&ref=chat#_=_", "Campaign"],
    [`?si=1${game}?utm_source=chat`, "ghost that scored 5"],
  ]) {
    const player = await open(address);
    await player.shows(shown, "#panel");
    assert.deepEqual(await player.texts(".warning"), []);
    await player.cause("popstate", () => player.run(() => void (location.hash = "top")));
    await player.shows(shown, "#panel");
  }
});
