// The real program as a host on the loopback address, and as a guest in a terminal.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./patience.js";
import { ROOT } from "./server.js";

const SNAKE = process.env.SNAKE ?? join(ROOT, "target/debug/snake");

export class Host {
  #home = mkdtempSync(join(tmpdir(), "snake-web-"));
  #options = {
    cwd: this.#home,
    env: { PATH: process.env.PATH, HOME: this.#home, LANG: "C.UTF-8" },
  };
  #hasTerminal = false;

  static async start(flags) {
    const host = new Host();
    const args = `host --watch --headless --listen 127.0.0.1:0 ${flags}`.split(" ");
    host.process = spawn(SNAKE, args, host.#options);
    let said = "";
    host.process.on("error", (failure) => (said += failure));
    for (const stream of [host.process.stdout, host.process.stderr])
      stream.on("data", (more) => (said += more));
    await eventually(() => assert.match(said, /http:\S+\n/)).catch((failure) => {
      host.stop();
      throw failure;
    });
    return Object.assign(host, {
      link: said.match(/http:\S+/)[0],
      command: said.match(/snake (join .*)/)[1],
    });
  }

  file(name) {
    return join(this.#home, name);
  }

  #tmux(...args) {
    return String(execFileSync("tmux", ["-u", "-S", this.file("tmux"), ...args], this.#options));
  }

  joinInTerminal(flags) {
    this.#tmux(
      "new-session",
      "-d",
      "-x",
      "100",
      "-y",
      "30",
      SNAKE,
      ...`${this.command} --frontend tty ${flags}`.split(" "),
    );
    this.#hasTerminal = true;
    return {
      press: (key) => this.#tmux("send-keys", key),
      shows: (pattern) => eventually(() => assert.match(this.#tmux("capture-pane", "-p"), pattern)),
    };
  }

  stop() {
    if (this.#hasTerminal) this.#tmux("kill-server");
    this.process.kill("SIGKILL");
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }
}
