// All tests in one process, so that they share one browser.

import "./browsers.js";
import "./devices.js";
import "./editor.js";
import "./files.js";
import "./guest.js";
import "./history.js";
import "./keys.js";
import "./languages.js";
import "./levels.js";
import "./names.js";
import "./progress.js";
import "./promises.js";
import "./screens.js";
import "./sharing.js";
import "./touch.js";
