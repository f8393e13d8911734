// Each module is one behaviour of Settings, and sets itself up when imported.
import "./access.js";
import "./appearance.js";
import "./dashboard.js";
import "./extension-forms.js";
import "./extensions.js";
import "./notifications.js";
import "./preferences.js";
import "./search.js";
import "./voice.js";
