import type { Data } from "../../common/objects.ts";
import { i18n } from "../i18n.ts";
import { utils } from "../utils.ts";
import { h, trustedHtml } from "./dom.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

const LIFETIME_MS = 6000;

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });

/** As in Foundry, the message is HTML, so whoever quotes a name in one must escape it. */
function notify(level: string, message: string, options: Options = {}): void {
  const { localize, format, permanent } = options;
  const text = localize || format ? i18n.format(message, format) : message;
  const content = trustedHtml(utils.cleanHTML(text));
  const note = h(`li.notification.${level}`, { onclick: () => note.remove() }, content);
  notificationList.append(note);
  if (!permanent) setTimeout(() => note.remove(), LIFETIME_MS);
}

export const notifications = {
  info: (message: string, options?: Options): void => notify("info", message, options),
  warn: (message: string, options?: Options): void => notify("warning", message, options),
  error: (message: string, options?: Options): void => notify("error", message, options),
};
