/** ui.chat: the chat log. */
import { asText, getProperty } from "../../common/objects.ts";
import { ChatMessage } from "../documents/message.ts";
import { Hooks } from "../hooks.ts";
import { MODES, settings } from "../settings.ts";
import { strict } from "../strict.ts";
import { world } from "../world.ts";
import { h, select } from "./dom.ts";

const log = h("ol.chat-log.themed.theme-light");
// The scroller is a reversed column, which keeps it at the newest message as messages grow.
const scroller = h("div.chat-scroll", { tabindex: 0 }, log);
const onchange = (event: Event): Promise<unknown> =>
  settings.set("core", MODES.key, getProperty(event, "target.value"));
const modes = select({ "aria-label": "Who sees rolls", onchange }, Object.entries(MODES.choices));
const controls = h("label.chat-controls", {}, "Rolls are", modes);

let queue: Promise<void> = Promise.resolve();

/** Draws messages one at a time, so that a slow one cannot be overtaken. */
function updateMessage(message: ChatMessage): Promise<void> {
  const draw = async (): Promise<void> => {
    const isListed = world.messages.has(asText(message.id)) && message.visible;
    const fresh = isListed ? await message.renderHTML() : undefined;
    const old = log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!fresh) old?.remove();
    else if (old) old.replaceWith(fresh);
    else log.append(fresh);
  };
  return (queue = queue.then(draw).catch(console.error));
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
  await Promise.all(world.messages.map(updateMessage));
}
