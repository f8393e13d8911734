import jsQR from "jsqr";

/** What a camera would read in the pairing dialog. */
export async function scan(page) {
  await page.locator("#pairCode").waitFor();
  const pixels = await page.$eval("#pairCode", async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(240, 240).getContext("2d");
    canvas.drawImage(image, 0, 0, 240, 240);
    return [...canvas.getImageData(0, 0, 240, 240).data];
  });
  return jsQR(Uint8ClampedArray.from(pixels), 240, 240).data;
}
