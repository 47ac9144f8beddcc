// All tests in one process, so that they share one browser.

import "./files.js";
import "./guest.js";
import "./keys.js";
import "./levels.js";
import "./progress.js";
import "./promises.js";
import "./screens.js";
import "./touch.js";
