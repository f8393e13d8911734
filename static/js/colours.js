// Tokens as plain colours, for libraries that cannot read color-mix() or a relative colour.

/** @type {OffscreenCanvasRenderingContext2D | null} */
let canvas = null;

/**
 * What a token looks like on the page's background, in the current theme and skin.
 * @param {string} name such as `--surface2`
 * @returns {string} `#rrggbb`; the background's own if there is no such token
 */
export function colour(name) {
  return `#${channels(["var(--bg)", `var(${name})`]).map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * @param {string[]} layers CSS colours, from the lowest
 * @returns {number[]} the red, green and blue that they give together
 */
export function channels(layers) {
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("The browser has no canvas.");
  const probe = document.body.appendChild(document.createElement("span"));
  probe.hidden = true;
  // Forced colours would answer with the system's background for every token.
  probe.style.setProperty("forced-color-adjust", "none");
  for (const layer of ["Canvas", ...layers]) {
    probe.style.backgroundColor = layer;
    canvas.fillStyle = getComputedStyle(probe).backgroundColor;
    canvas.fillRect(0, 0, 1, 1);
  }
  probe.remove();
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}
