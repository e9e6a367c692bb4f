/** ui.chat: the chat log. */
import { asText, getProperty } from "../../common/objects.ts";
import { menuFromHook } from "../apps/context-menu.ts";
import { classOf } from "../config.ts";
import { Roll } from "../dice.ts";
import { ChatMessage } from "../documents/message.ts";
import { Hooks } from "../hooks.ts";
import { MODES, settings } from "../settings.ts";
import { strict } from "../strict.ts";
import { utils } from "../utils.ts";
import { world } from "../world.ts";
import { button, h, select } from "./dom.ts";
import { SidebarTab } from "./sidebar-tab.ts";

/** Like Foundry, the log starts with only its latest messages. */
const BATCH = 100;

/** As in Foundry, the log follows a new message, but not one that grows. */
class ChatLog extends SidebarTab {
  declare popout: ChatLog | undefined;
  private readonly log = h("ol.chat-log.themed.theme-light");
  private readonly earlier = button("Show earlier messages", () => this.drawEarlier());
  private readonly scroller = h("div.chat-scroll", { tabindex: 0 }, this.earlier, this.log);
  private readonly undrawn: ChatMessage[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(isPopout = false) {
    super("chat", "Chat", isPopout);
    this.root.append(this.scroller);
  }

  protected draw(): void {
    if (this.isPopout) void this.start();
    else this.scrollBottom();
  }

  protected makePopout(): ChatLog {
    return new ChatLog(true);
  }

  async start(): Promise<void> {
    menuFromHook("getChatMessageContextOptions", this, ".message[data-message-id]");
    this.undrawn.push(...world.messages);
    await this.drawEarlier();
    this.scrollBottom();
  }

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    return scrollHeight - scrollTop - clientHeight < 2;
  }

  scrollBottom(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  async postOne(message: ChatMessage): Promise<void> {
    await Promise.all([this.drawMessage(message, "append", true), this.popout?.postOne(message)]);
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    await Promise.all([this.drawMessage(message, "append"), this.popout?.updateMessage(message)]);
  }

  /** Draws messages one at a time, so that a slow one cannot be overtaken. */
  private drawMessage(
    message: ChatMessage,
    add: "append" | "prepend",
    isNew = false,
  ): Promise<void> {
    const draw = async (): Promise<void> => {
      const isListed =
        world.messages.has(asText(message.id)) &&
        message.visible &&
        !this.undrawn.includes(message);
      const fresh = isListed ? await message.renderHTML() : undefined;
      const follows = isNew && (message.isAuthor || this.isAtBottom);
      const old = this.log.querySelector(`:scope > [data-message-id="${message.id}"]`);
      if (!fresh) old?.remove();
      else if (old) old.replaceWith(fresh);
      else this.log[add](fresh);
      if (follows) this.scrollBottom();
    };
    return (this.queue = this.queue.then(draw).catch(console.error));
  }

  private async drawEarlier(): Promise<void> {
    const batch = this.undrawn.splice(-BATCH).reverse();
    this.earlier.hidden = this.undrawn.length === 0;
    await Promise.all(batch.map((message) => this.drawMessage(message, "prepend")));
  }
}

export const chat = strict("ui.chat", new ChatLog());

const onchange = (event: Event): Promise<unknown> =>
  settings.set("core", MODES.key, getProperty(event, "target.value"));
const modes = select({ "aria-label": "Who sees rolls", onchange }, Object.entries(MODES.choices));
const input = h("input", {
  type: "text",
  "aria-label": "Chat message",
  placeholder: "Chat, or /r 1d20",
  onkeydown: send,
});
chat.root.append(h("div.chat-controls", {}, input, modes));

async function send({ key }: KeyboardEvent): Promise<void> {
  const typed = asText(Reflect.get(input, "value")).trim();
  if (key !== "Enter" || !typed) return;
  Reflect.set(input, "value", "");
  const [, formula] = /^\/r(?:oll)? (.+)/.exec(typed) ?? [];
  const speaker = ChatMessage.getSpeaker();
  if (formula) await new Roll(formula, ChatMessage.rollDataOf(speaker)).toMessage({ speaker });
  else await classOf("ChatMessage").create({ speaker, content: utils.escapeHTML(typed) });
}

export function showChatMode(): void {
  Reflect.set(modes, "value", settings.get("core", MODES.key));
}

export async function startChat(): Promise<void> {
  for (const action of ["create", "update", "delete"]) {
    Hooks.on(`${action}ChatMessage`, (message) => {
      if (!(message instanceof ChatMessage)) return;
      void (action === "create" ? chat.postOne(message) : chat.updateMessage(message));
    });
  }
  await chat.start();
}
