import { callOn } from "./documents.ts";

/** Draws a message in the log again, though nothing about it has changed. */
export function redrawMessage(message: ChatMessage.Implementation): void {
  callOn(ui.chat, "updateMessage", message);
}

/** Time for Foundry to put a message that has been drawn into the log. */
const PLACED_AFTER = 40;

const following = new Map<object, ReturnType<typeof setTimeout>>();

/** Foundry follows a new message, but not one that grows. Call this just before one is replaced. */
export function keepLogsAtBottom(): void {
  // Old messages are drawn before there is a log to ask.
  if (!game.ready) return;
  for (const log of [ui.chat, ui.chat.popout]) {
    if (!log?.rendered || !(following.has(log) || Reflect.get(log, "isAtBottom"))) continue;
    clearTimeout(following.get(log));
    const follow = (): void => {
      following.delete(log);
      callOn(log, "scrollBottom");
    };
    following.set(log, setTimeout(follow, PLACED_AFTER));
  }
}

export function showChat(): void {
  ui.sidebar.expand();
  ui.sidebar.changeTab("chat", "primary");
}
