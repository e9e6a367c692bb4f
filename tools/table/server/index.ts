/** The practice table's server: one world, on this machine only. */
import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { ROUTE_PREFIX, userIdOf, type Generation, type World } from "../common/protocol.ts";
import { clientBundle } from "./bundle.ts";
import { loadPackage } from "./package.ts";
import { openRoom } from "./room.ts";
import { isOwnRequest, makeRoutes } from "./routes.ts";
import { readWorld, saveWorld, seedWorld } from "./world.ts";

export interface TableOptions {
  /** The folder of the built system. */
  system: string;
  generation?: Generation;
  /** 0 picks a free port. */
  port?: number;
  /** Without a file, the world lives in memory. */
  worldFile?: string;
  /** The starter fight that seeds a new world: its name, or its ruleset. */
  adventure?: string;
  /** Lets a browser keep the files without asking again, as none will change. */
  cache?: boolean;
  /** Changes the world before anyone joins, as a test may need to. */
  prepare?: (world: World) => void;
}

export interface RunningTable {
  url: string;
  close(): Promise<void>;
}

export async function startTable(options: TableOptions): Promise<RunningTable> {
  const { generation = 14, port = 0, worldFile, adventure, cache = false } = options;
  const [system, bundle] = await Promise.all([loadPackage(options.system), clientBundle()]);
  const stored = worldFile ? readWorld(worldFile) : undefined;
  const world = stored ?? seedWorld(system, generation, adventure);
  options.prepare?.(world);
  const save = (): void => (worldFile ? saveWorld(worldFile, world) : undefined);
  const join = openRoom({ system, generation, world, save });

  const server = createServer(makeRoutes(system, bundle, cache));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const isAsked = (id: unknown): boolean =>
      userIdOf(request.url?.replace(`${ROUTE_PREFIX}/socket?user=`, "") ?? "") === id;
    const user = world.documents.User.find(({ _id }) => isAsked(_id));
    if (!user || !isOwnRequest(request)) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    sockets.handleUpgrade(request, socket, head, (tab) => join(tab, user));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : port}/`,
    async close() {
      for (const tab of sockets.clients) tab.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
