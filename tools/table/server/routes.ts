/** Everything the table serves over HTTP. */
import { readFileSync } from "node:fs";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import sirv, { type RequestHandler } from "sirv";
import { ROUTE_PREFIX, USER_KEYS } from "../common/protocol.ts";
import { TABLE_FOLDER } from "./bundle.ts";
import type { SystemPackage } from "./package.ts";
import { templateScript } from "./templates.ts";

const FONT_AWESOME = path.dirname(
  createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json"),
);

/** Foundry's default images, each stood in for by a free icon. */
const CORE_ICONS = new Map([
  ["/icons/svg/mystery-man.svg", "user"],
  ["/icons/svg/item-bag.svg", "suitcase"],
  ["/icons/svg/skull.svg", "skull"],
  ["/icons/svg/dice-target.svg", "dice-d20"],
]);

/** Where a test's window waits for the next test. */
const BLANK_PAGE = '<!doctype html><link rel="icon" href="data:,">';

/** Keeps out other sites, whether they call across origins or point their own name here. */
export function isOwnRequest({ headers, socket }: IncomingMessage): boolean {
  const hosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  if (!hosts.includes(headers.host ?? "")) return false;
  return headers.origin === undefined || headers.origin === `http://${headers.host}`;
}

export function makeRoutes(
  system: SystemPackage,
  bundle: string,
  isFixed: boolean,
): RequestListener {
  const serve = (folder: string): RequestHandler =>
    sirv(folder, { dev: true, etag: true, extensions: [] });
  const folders = Object.entries({
    [`/systems/${system.manifest.id}/`]: serve(system.folder),
    "/styles/": serve(path.join(TABLE_FOLDER, "client/styles")),
    "/fontawesome/": serve(FONT_AWESOME),
  });

  return (request, response) => {
    const notFound = (): void => answer(response, 404, "text/plain", "Not found.");
    if (!isOwnRequest(request)) return answer(response, 403, "text/plain", "Forbidden.");
    const url = URL.parse(request.url ?? "", "http://127.0.0.1");
    if (url?.pathname === "/") {
      return void response.writeHead(302, { location: `${ROUTE_PREFIX}/game${url.search}` }).end();
    }
    if (!url?.pathname.startsWith(`${ROUTE_PREFIX}/`)) return notFound();
    const route = url.pathname.slice(ROUTE_PREFIX.length);

    if (route === "/game") {
      if (USER_KEYS.includes(url.searchParams.get("user") ?? "gm")) {
        return answer(response, 200, "text/html", page(system));
      }
      return answer(response, 404, "text/plain", `Choose a user from: ${USER_KEYS.join(", ")}.`);
    }
    if (isFixed) response.setHeader("cache-control", "max-age=3600");
    if (route === "/blank") return answer(response, 200, "text/html", BLANK_PAGE);
    if (route === "/client.js") return answer(response, 200, "text/javascript", bundle);
    if (route === "/templates.js") {
      return answer(response, 200, "text/javascript", templateScript(system.folder));
    }
    const icon = CORE_ICONS.get(route);
    if (icon) return answer(response, 200, "image/svg+xml", drawIcon(icon));
    const pack = Object.entries(system.packs).find(([name]) => route === `/packs/${name}`);
    if (pack) return answer(response, 200, "application/json", JSON.stringify(pack[1]));

    const folder = folders.find(([start]) => route.startsWith(start));
    if (!folder) return notFound();
    request.url = route.slice(folder[0].length - 1);
    folder[1](request, response, notFound);
  };
}

function answer(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "content-type": `${type}; charset=utf-8` }).end(body);
}

function drawIcon(name: string): string {
  const svg = readFileSync(path.join(FONT_AWESOME, `svgs/solid/${name}.svg`), "utf8");
  return svg.replace("<svg ", '<svg fill="#9aa7b8" ');
}

function page({ manifest, styles }: SystemPackage): string {
  const imports = styles.map((file) => `@import "systems/${manifest.id}/${file}" layer(system);`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Practice table</title>
<link rel="icon" href="icons/svg/dice-target.svg">
<style>
@layer icons, core, table, system;
@import "fontawesome/css/all.min.css" layer(icons);
@import "styles/core.css" layer(core);
@import "styles/page.css" layer(table);
@import "styles/map.css" layer(table);
${imports.join("\n")}
</style>
<script type="module" src="client.js"></script>
<body class="game system-${manifest.id}"></body>
</html>`;
}
