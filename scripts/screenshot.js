// Retakes the README's picture from the demo. Run scripts/test first, and set CHROMIUM.
import { endedReply, launchChromium, send, startDemo } from "../tests/support/browser.js";

const [demo, browser] = await Promise.all([startDemo(), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 910 }, colorScheme: "dark", deviceScaleFactor: 1.5 });
  for (const prompt of ["What can you do?", "Show me retries with back-off", "Look around the workspace and read my notes."]) {
    await page.goto(demo.url);
    await send(page, prompt);
    await endedReply(page);
  }
  await send(page, "Clean up the old build folder.");
  await page.getByRole("button", { name: "Allow once" }).click({ trial: true });
  await page.mouse.move(0, 0);
  await page.screenshot({ path: new URL("../docs/screenshot.png", import.meta.url).pathname, animations: "disabled" });
} finally {
  await Promise.all([browser.close(), demo.close()]);
}
