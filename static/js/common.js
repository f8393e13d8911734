// What other pages share with the app's. None of these may need an element of that page.
import "./api.js";
import "./clipboard.js";
import "./dom.js";
import "./drafts.js";
import "./storage.js";
import "./unstarted.js";
import "./words.js";
