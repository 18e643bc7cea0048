// What the table can be read and played without. It loads while the table goes live: see ../main.js.

import "./dialogs.js";
import "../../editor-drafts.js";
import "./line-tools.js";
import "./moments.js";
import "./morphs.js";
import "./shown-handout.js";
import "./chat.js";
import "./on-demand.js";
import "./panels.js";
import "./banners.js";
import "./print.js";
import "./attention.js";
import "./announcer.js";
import "./focus.js";
import "./move-focus.js";
import "./shortcuts.js";
import "./times.js";
import "./viewport.js";
import "../../../core/casebook.js";

dispatchEvent(new Event("completed")); // See ../early.js.
