// The scripted model, on the made-up host's own address, where containers and the neighbour reach it.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { MODELS, ScriptedModel } from "../../support/scripted-model.js";

export const HOST = "10.200.0.1";
export const NEIGHBOUR = "10.200.0.2";
export const MODEL_PORT = 8000;

export const AGENT_CONFIG = JSON.stringify({
  model: { provider: "custom", default: "scripted", base_url: `http://${HOST}:${MODEL_PORT}/v1`, api_key: "none", context_length: 1_000_000 },
  approvals: { mode: "manual" },
  security: { tirith_enabled: false, allow_lazy_installs: false },
  model_catalog: { enabled: false },
});

export async function serveModel() {
  const model = new ScriptedModel();
  const server = createServer(async (request, response) => {
    if (request.url === "/v1/chat/completions") return model.complete(await json(request), response);
    if (request.url === "/v1/models") return response.end(JSON.stringify({ data: MODELS }));
    response.writeHead(404).end();
  });
  await once(server.listen(MODEL_PORT, HOST), "listening");
  return Object.assign(model, { close: () => server.close().closeAllConnections() });
}
