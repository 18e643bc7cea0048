import { table } from "./connection.js";
import "./commands.js";
import "./dialogs.js";
import "../editor-drafts.js";
import "./dock.js";
import "./forms.js";
import "./log.js";
import "./line-tools.js";
import "./moments.js";
import "./shown-handout.js";
import "./composer.js";
import "./chat.js";
import "./later-files.js";
import "./panels.js";
import "./placement.js";
import "./banners.js";
import "./print.js";
import "./attention.js";
import "./announcer.js";
import "./focus.js";
import "./move-focus.js";
import "./shortcuts.js";
import "./times.js";
import "./viewport.js";

htmx.process(table); // before early.js makes the presses that it kept
