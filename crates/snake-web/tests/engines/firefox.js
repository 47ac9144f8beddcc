// Debian's Firefox, through geckodriver.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Session } from "./webdriver.js";

const PREFERENCES = {
  "intl.accept_languages": "en-US",
  // It must look up no host, and the tests need none.
  "network.dns.disabled": true,
  // Each load would otherwise keep a core busy for seconds.
  "javascript.options.wasm_optimizingjit": false,
  "toolkit.legacyUserProfileCustomizations.stylesheets": true,
};
/** With its toolbar, a window cannot be as narrow as a phone. */
const BARE_WINDOW = `:root { min-width: 0 !important }
  #navigator-toolbox { display: none !important }`;

export function launch(preferences = {}) {
  const binary = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"]).toString().trim();
  return Session.start((port, home) => {
    mkdirSync(join(home, "chrome"));
    writeFileSync(join(home, "chrome/userChrome.css"), BARE_WINDOW);
    const args = ["-headless", "-profile", home];
    return {
      command: ["geckodriver", "--host", "127.0.0.1", "--port", port, "--websocket-port", "0"],
      capabilities: {
        "moz:firefoxOptions": { binary, args, prefs: { ...PREFERENCES, ...preferences } },
      },
    };
  });
}
