// Settings → Agent: the link to the agent's own dashboard, which saves as it changes.
import { fetchJson } from "../js/api.js";
import { toast } from "../js/dialogs.js";
import { find } from "../js/dom.js";
import { t } from "../js/words.js";

/** @type {(selector: string) => HTMLInputElement} */
const control = find;
/** One at a time, so that the last change is the one that stays. */
let saving = Promise.resolve();

async function save() {
  const address = control("#dashboardAddress");
  try {
    await fetchJson("api/dashboard/config", { enabled: control("#dashboardShown").value, url: address.value });
    address.ariaInvalid = null;
    const { url } = await fetchJson("api/dashboard/status");
    Object.assign(find("#btnDashboard"), { href: url ?? "", hidden: !url });
    toast(t("settings-saved"));
  } catch (error) {
    const { message, status } = /** @type {import("../js/api.js").ApiError} */ (error);
    address.ariaInvalid = String(status === 400);
    toast(message, { tone: "error" });
  }
}

find("#dashboardLink").addEventListener("change", () => (saving = saving.then(save)));
