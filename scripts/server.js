// A static file server on loopback.

import { createServer } from "node:http";
import sirv from "sirv";

/** Serves `folder` under the path `base`. Port 0 picks a free one.
 * @param {string} folder @param {{ port: number, base?: string }} options
 * @returns {Promise<{ origin: string, close: () => void }>} */
export function serve(folder, { port, base = "/" }) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ origin: `http://127.0.0.1:${address.port}`, close: () => server.close().closeAllConnections() });
    });
  });
}
