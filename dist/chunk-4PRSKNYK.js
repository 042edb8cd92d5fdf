import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  SECOND
} from "./chunk-ADJFC3TO.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";

// app/server/http.ts
import { once } from "node:events";
import { createServer } from "node:http";
var WEBHOOK_PATH = "/api/github/webhooks";
var TIMEOUTS = {
  requestTimeout: 30 * SECOND,
  headersTimeout: 10 * SECOND,
  // Longer than a proxy's usual minute: a webhook sent as its connection closes would be lost.
  keepAliveTimeout: 75 * SECOND
};
function createHttpServer(routes, log) {
  async function answer(request) {
    const path = request.url?.split("?", 1)[0]?.replace(/\/$/, "") ?? "";
    const route = routes[`${request.method === "HEAD" ? "GET" : String(request.method)} ${path}`];
    try {
      return route ? await route(request) : { status: 404, body: { error: "not found" } };
    } catch (error) {
      log.warn({ path, error: messageOf(error) }, "request failed");
      return { status: 500, body: { error: "internal error" } };
    }
  }
  const server = createServer(TIMEOUTS, (request, response) => {
    void answer(request).then(({ status, body, contentType = "application/json" }) => {
      const closing = status >= 400 && !request.readableEnded || !server.listening;
      response.writeHead(status, { "content-type": contentType, ...closing && { connection: "close" } });
      response.end(typeof body === "string" ? body : `${JSON.stringify(body)}
`);
    });
  });
  return server;
}
async function listen(server, host, port) {
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new InputError(`cannot listen at HOST ${host} and PORT ${port}: ${messageOf(error)}`);
  });
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export {
  WEBHOOK_PATH,
  createHttpServer,
  listen
};
