import type { Data } from "../../common/objects.ts";
import { i18n } from "../i18n.ts";
import { utils } from "../utils.ts";
import { h, trustedHtml } from "./dom.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  progress?: boolean;
}

interface Notification {
  update(changes: { pct: number }): void;
}

const LIFETIME_MS = 6000;

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });

/** As in Foundry, the message is HTML, so whoever quotes a name in one must escape it. */
function notify(level: string, message: string, options: Options = {}): Notification {
  const { localize, format, permanent, progress } = options;
  const text = localize || format ? i18n.format(message, format) : message;
  const content = trustedHtml(utils.cleanHTML(text));
  const note = h(`li.notification.${level}`, { onclick: () => note.remove() }, content);
  notificationList.append(note);
  const fade = (): void => void setTimeout(() => note.remove(), LIFETIME_MS);
  const bar = progress ? note.appendChild(h("progress", { "aria-label": note.textContent })) : null;
  if (!permanent && !bar) fade();
  return {
    update({ pct }) {
      if (!bar || !(pct >= 0 && pct <= 1))
        throw new Error("Only a progress bar is updated, with a share from 0 to 1.");
      bar.setAttribute("value", String(pct));
      if (pct === 1) fade();
    },
  };
}

export const notifications = {
  info: (message: string, options?: Options): Notification => notify("info", message, options),
  warn: (message: string, options?: Options): Notification => notify("warning", message, options),
  error: (message: string, options?: Options): Notification => notify("error", message, options),
};
