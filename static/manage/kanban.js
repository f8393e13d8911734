// The Kanban panel. Each of its behaviours is a file of its own.
import "./kanban/drag.js";
import "./kanban/finding.js";
import "./kanban/forms.js";
import "./kanban/live.js";
