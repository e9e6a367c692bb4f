/** Draws a message in the log again, though nothing about it has changed. */
export function redrawMessage(message: ChatMessage.Implementation): void {
  // The type definitions lack this method of the chat log.
  const log: object = ui.chat;
  if ("updateMessage" in log && typeof log.updateMessage === "function") {
    Reflect.apply(log.updateMessage, log, [message]);
  }
}
