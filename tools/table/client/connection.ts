/** This tab's line to the server. It can be slowed down, but never reorders messages. */
import { randomID } from "../common/objects.ts";
import { ROUTE_PREFIX } from "../common/protocol.ts";
import type { ServerMessage, TabMessage, Welcome } from "../common/protocol.ts";

export const query = new URLSearchParams(location.search);

let delay = Number(query.get("delay")) || 0;
export const setDelay = (milliseconds: number): void => void (delay = milliseconds);

function makeLane(opened: Promise<unknown>): (deliver: () => void) => void {
  let last = opened;
  return (deliver) => {
    const due = delay && new Promise((resolve) => setTimeout(resolve, delay));
    last = Promise.all([last, due]).then(deliver).catch(console.error);
  };
}

const user = query.get("user") ?? "gm";
const socket = new WebSocket(`ws://${location.host}${ROUTE_PREFIX}/socket?user=${user}`);
const waiting = new Map<string, (error?: string) => void>();

// News waits until the world is built, since it may be about any part of it.
let handle: (message: ServerMessage) => void;
let openInbox: (value?: unknown) => void;
const inbox = makeLane(new Promise((resolve) => (openInbox = resolve)));
const outbox = makeLane(Promise.resolve());

export const welcome = await new Promise<Welcome>((resolve) => {
  socket.addEventListener("message", (event: MessageEvent<string>) => {
    const message = JSON.parse(event.data) as ServerMessage;
    if (message.is === "welcome") resolve(message);
    else if (message.is === "reply") inbox(() => waiting.get(message.request)?.(message.error));
    else inbox(() => handle(message));
  });
});

export function listen(onMessage: typeof handle, onClose: () => void): void {
  handle = onMessage;
  socket.addEventListener("close", onClose);
  openInbox();
}

export function send(message: TabMessage): void {
  const text = JSON.stringify(message);
  outbox(() => socket.readyState === WebSocket.OPEN && socket.send(text));
}

/** Resolves once the write has come back and been applied here; rejects if it is refused. */
export function ask(makeMessage: (request: string) => TabMessage): Promise<void> {
  const request = randomID();
  return new Promise((resolve, reject) => {
    waiting.set(request, (error) => {
      waiting.delete(request);
      if (error) reject(new Error(error));
      else resolve();
    });
    send(makeMessage(request));
  });
}
