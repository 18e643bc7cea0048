import { connect } from "./connection.js";
import "./commands.js";
import "./dialogs.js";
import "./dock.js";
import "./forms.js";
import "./log.js";
import "./line-tools.js";
import "./composer.js";
import "./panels.js";
import "./print.js";
import "./attention.js";
import "./announcer.js";
import "./focus.js";
import "./shortcuts.js";
import "./tips.js";
import "./times.js";
import "./viewport.js";

connect();
