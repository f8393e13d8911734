// Finding one's way around the workspace panel.

/** Trips every layer that forgets to quote or encode. */
export const ODD = "a dir #1/100% 日本語.txt";

export const withPath = (selector, path) => `${selector}[data-path=${JSON.stringify(path)}]`;
export const treeRow = (page, path) => page.locator(withPath("#fileTree .row-main:not(.more)", path));
export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export async function openTab(page, tab) {
  if (await page.isHidden("#workspacePanel")) await page.click("#btnWorkspacePanelToggle");
  await page.locator(".panel-tabs [aria-current]").waitFor();
  await page.click(`.panel-tabs [data-tab=${tab}]`);
}

/** From the top of the tree, opening the folders on its way. */
export async function openFile(page, path) {
  await openTab(page, "files");
  const parts = path.split("/");
  for (const count of [...parts.keys()].slice(1)) {
    const folder = treeRow(page, parts.slice(0, count).join("/"));
    if ((await folder.getAttribute("aria-expanded")) === "false") await folder.click();
  }
  await treeRow(page, path).click();
  await shows(page, "#fileBar h2", parts.at(-1));
}

export async function chooseFromMenu(page, path, action) {
  await page.click(withPath("[data-file-menu]", path));
  await page.click(`#fileMenu [data-file-action=${action}]`);
}

export async function answer(page, text) {
  await page.fill("#askText", text);
  await page.click("#askButton");
}
