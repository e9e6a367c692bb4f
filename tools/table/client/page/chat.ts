/** ui.chat: the chat log. */
import { asText, getProperty } from "../../common/objects.ts";
import { ChatMessage } from "../documents/message.ts";
import { Hooks } from "../hooks.ts";
import { MODES, settings } from "../settings.ts";
import { strict } from "../strict.ts";
import { world } from "../world.ts";
import { h, select, button } from "./dom.ts";

const log = h("ol.chat-log.themed.theme-light");
// The scroller is a reversed column, which keeps it at the newest message as messages grow.
const scroller = h("div.chat-scroll", { tabindex: 0 }, log);
const onchange = (event: Event): Promise<unknown> =>
  settings.set("core", MODES.key, getProperty(event, "target.value"));
const modes = select({ "aria-label": "Who sees rolls", onchange }, Object.entries(MODES.choices));
const controls = h("label.chat-controls", {}, "Rolls are", modes);

/** Like Foundry, the log starts with only its latest messages. */
const BATCH = 100;
const undrawn: ChatMessage[] = [];
const earlier = button("Show earlier messages", drawEarlier);

let queue: Promise<void> = Promise.resolve();

/** Draws messages one at a time, so that a slow one cannot be overtaken. */
function drawMessage(message: ChatMessage, add: "append" | "prepend"): Promise<void> {
  const draw = async (): Promise<void> => {
    const isListed =
      world.messages.has(asText(message.id)) && message.visible && !undrawn.includes(message);
    const fresh = isListed ? await message.renderHTML() : undefined;
    const old = log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!fresh) old?.remove();
    else if (old) old.replaceWith(fresh);
    else log[add](fresh);
  };
  return (queue = queue.then(draw).catch(console.error));
}

function updateMessage(message: ChatMessage): Promise<void> {
  return drawMessage(message, "append");
}

async function drawEarlier(): Promise<void> {
  const batch = undrawn.splice(-BATCH).reverse();
  earlier.hidden = undrawn.length === 0;
  await Promise.all(batch.map((message) => drawMessage(message, "prepend")));
}

export const chat = strict("ui.chat", {
  element: h("section", { id: "chat", "aria-label": "Chat" }, scroller, controls),
  updateMessage,
  /** Waits for the next frame, when the page is laid out anyway. */
  scrollBottom: (): void => void requestAnimationFrame(() => scroller.scrollTo({ top: 0 })),
});

export function showChatMode(): void {
  Reflect.set(modes, "value", settings.get("core", MODES.key));
}

export async function startChat(): Promise<void> {
  for (const action of ["create", "update", "delete"]) {
    Hooks.on(`${action}ChatMessage`, async (message) => {
      if (message instanceof ChatMessage) await updateMessage(message);
      if (action === "create") chat.scrollBottom();
    });
  }
  undrawn.push(...world.messages);
  scroller.append(earlier);
  await drawEarlier();
}
