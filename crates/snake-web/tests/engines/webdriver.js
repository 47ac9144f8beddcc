// A browser behind a WebDriver, with the profiles and tabs of `chromium.js`.
//
// These browsers emulate no phone. A tap is a click of the mouse, and a moving finger is a script's
// events, so they show what the page does with a gesture, and not what the browser does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "../patience.js";

/** WebDriver's codes for the keys that type nothing. */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  Space: " ",
  End: "\uE010",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

export class Session {
  /** `describe` gets a port and a scratch folder, and says how to start the driver. */
  static async start(describe) {
    const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "snake-browser-"))];
    const { command, capabilities, zoom = 1 } = describe(port, home);
    const env = { ...process.env, HOME: home, LC_ALL: "C.UTF-8", LANGUAGE: "en_US" };
    const options = { detached: true, stdio: "ignore", env };
    const driver = spawn(command[0], command.slice(1), options);
    await once(driver, "spawn");
    // The driver has a process group of its own, which would outlive a run that is broken off.
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.once(signal, () => {
        if (driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid);
        setImmediate(() => process.exit(1));
      });
    }
    const url = `http://127.0.0.1:${port}`;
    const session = Object.assign(new Session(), { url, driver, home, zoom });
    try {
      await eventually(() => session.send("GET", "/status"));
      const wishes = { capabilities: { alwaysMatch: capabilities } };
      session.url += `/session/${(await session.send("POST", "/session", wishes)).sessionId}`;
      session.first = session.current = await session.send("GET", "/window");
    } catch (failure) {
      await session.stop();
      throw failure;
    }
    return session;
  }

  async send(method, path, body) {
    const headers = { "content-type": "application/json" };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const { value } = await (await fetch(this.url + path, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /** All profiles share a storage, but each test's server has its own part of it. */
  profile(device) {
    const tabs = [];
    const newTab = async () => {
      // A window, since a tab behind another is hidden, and its game would pause.
      const isFirstFree = tabs.every((tab) => tab.handle !== this.first);
      const { handle } = isFirstFree
        ? { handle: this.first }
        : await this.send("POST", "/window/new", { type: "window" });
      tabs.push(new Tab(this, handle));
      await tabs.at(-1).resize(device);
      return tabs.at(-1);
    };
    const close = async () => {
      for (const tab of tabs.toReversed()) await tab.close();
    };
    return { newTab, close };
  }

  /** The browser would outlive its driver, so it is closed first. */
  close() {
    return this.send("DELETE", "").finally(() => this.stop());
  }

  async stop() {
    process.kill(-this.driver.pid);
    await once(this.driver, "exit");
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

class Tab {
  constructor(session, handle) {
    Object.assign(this, { session, handle });
  }

  async #send(method, path, body) {
    const { session, handle } = this;
    if (session.current !== handle) await session.send("POST", "/window", { handle });
    session.current = handle;
    return session.send(method, path, body);
  }

  /** The result goes as JSON, since the drivers differ on `undefined` and on the browser's objects. */
  async run(deed, argument) {
    const call = typeof deed === "string" ? deed : `(${deed})(${JSON.stringify(argument)})`;
    const script = `return (async () => JSON.stringify({ result: await (${call}) }))()`;
    return JSON.parse(await this.#send("POST", "/execute/sync", { script, args: [] })).result;
  }

  go(url) {
    return this.#send("POST", "/url", { url });
  }

  reload() {
    return this.#send("POST", "/refresh", {});
  }

  back() {
    return this.#send("POST", "/back", {});
  }

  /** The window is changed by as much as the page is off. */
  resize({ width, height }) {
    return eventually(async () => {
      const size = await this.run(() => [innerWidth, innerHeight]);
      if (String(size) === String([width, height])) return;
      const [frame, { zoom }] = [await this.#send("GET", "/window/rect"), this.session];
      await this.#send("POST", "/window/rect", {
        x: 0,
        y: 0,
        width: frame.width + (width - size[0]) * zoom,
        height: frame.height + (height - size[1]) * zoom,
      });
      assert.fail(`the page stays at ${size}`);
    });
  }

  #act(type, actions) {
    return this.#send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  }

  press(key) {
    const values = (key.length > 1 ? key.split("+") : [key]).map((name) => KEYS[name] ?? name);
    const downs = values.map((value) => ({ type: "keyDown", value }));
    const ups = values.toReversed().map((value) => ({ type: "keyUp", value }));
    return this.#act("key", [...downs, ...ups]);
  }

  /** WebKit's driver counts the window's pixels, and not the page's. */
  #moveTo(point) {
    const [x, y] = point.map((it) => Math.round(it * this.session.zoom));
    return { type: "pointerMove", duration: 0, x, y };
  }

  hover(point) {
    return this.#act("pointer", [this.#moveTo(point)]);
  }

  click(point, afterwards = []) {
    const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    return this.#act("pointer", [this.#moveTo(point), ...presses, ...afterwards]);
  }

  /** A finger hovers over nothing once it has lifted. */
  tap(point) {
    return this.click(point, [this.#moveTo([1, 1])]);
  }

  touch(type, points) {
    return this.run(moveFingers, { type, points });
  }

  async download(deed) {
    await this.run(() => {
      window.downloaded = null;
      const makeUrl = URL.createObjectURL;
      URL.createObjectURL = (blob) => makeUrl((window.blob = blob));
      HTMLAnchorElement.prototype.click = async function () {
        window.downloaded = [this.download, [...new Uint8Array(await window.blob.arrayBuffer())]];
      };
    });
    await deed();
    return eventually(async () => {
      const [name, bytes] = await this.run(() => window.downloaded);
      return [name, Buffer.from(bytes)];
    });
  }

  /** The session would end with its last window, so the first is only emptied. */
  async close() {
    if (!this.handle) return;
    await this.go("about:blank");
    if (this.handle !== this.session.first) await this.#send("DELETE", "/window");
    this.handle = null;
  }
}

/** Runs in the page. As on a phone, a finger's events go to what it first touched, while that lasts. */
function moveFingers({ type, points }) {
  const fingers = (window.fingers ??= []);
  const send = (name, index) => {
    const { target, x: clientX, y: clientY } = fingers[index];
    const kind = { pointerType: "touch", pointerId: 10 + index, isPrimary: index === 0 };
    const receiver = target.isConnected ? target : document.body;
    receiver.dispatchEvent(new PointerEvent(name, { ...kind, clientX, clientY, bubbles: true }));
  };
  points.forEach(([x, y], index) => {
    const isNew = !fingers[index];
    fingers[index] = { target: document.elementFromPoint(x, y), ...fingers[index], x, y };
    if (isNew || type === "touchMove") send(isNew ? "pointerdown" : "pointermove", index);
  });
  if (type !== "touchEnd") return;
  fingers.forEach((_, index) => send("pointerup", index));
  window.fingers = [];
}
