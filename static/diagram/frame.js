// Draws Mermaid source that the page posts to it, and answers with the SVG as text.
addEventListener("message", async ({ data, ports: [port], source }) => {
  if (source !== parent || !port) return;
  try {
    mermaid.initialize({
      startOnLoad: false,
      securityLevel: "strict",
      suppressErrorRendering: true,
      htmlLabels: false,
      look: "classic",
      theme: "base",
      themeVariables: data.themeVariables,
    });
    const { svg } = await mermaid.render("diagram", data.source);
    const picture = new DOMParser().parseFromString(svg, "text/html").querySelector("svg");
    if (!picture) return port.postMessage({});
    const { width, height } = picture.viewBox.baseVal;
    picture.setAttribute("width", String(width));
    picture.setAttribute("height", String(height));
    port.postMessage({ svg: new XMLSerializer().serializeToString(picture) });
  } catch (error) {
    port.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
