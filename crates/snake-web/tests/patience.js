// Waiting for what a browser or a process does in its own time.

import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a loaded machine. Only a failure waits it out. */
export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

/** Returns what `check` does, once it no longer throws. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await sleep(30)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > end) throw failure;
    }
  }
}
