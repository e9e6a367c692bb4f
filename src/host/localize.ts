import type { Text } from "../rules/core/text.ts";

let censor = (words: string): string => words;

/** Has every argument of every text go through this, before the user reads it. */
export function censorWith(filter: (words: string) => string): void {
  censor = filter;
}

/** Puts a text into the user's language. The result is plain text, to be escaped like any other. */
export function localize(text: Text | string, args?: Text["args"]): string {
  if (typeof text !== "string") return localize(text.key, text.args);
  if (!args) return game.i18n.localize(text);
  const said = Object.entries(args).map(([name, value]): [string, string] => [
    name,
    typeof value === "object" ? localize(value) : censor(String(value)),
  ]);
  return game.i18n.format(pluralOf(text, args), Object.fromEntries(said));
}

let plurals: Intl.PluralRules | undefined;

/** A text may have a form for each of the language's plural categories, such as `squares_one`. */
function pluralOf(key: string, args: NonNullable<Text["args"]>): string {
  const rules = (plurals ??= new Intl.PluralRules(game.i18n.lang));
  const counts = Object.values(args).filter((value) => typeof value === "number");
  // A number below 0 is a penalty, and counts nothing.
  const forms = counts
    .filter((count) => count >= 0)
    .map((count) => `${key}_${rules.select(count)}`);
  return forms.find((form) => game.i18n.has(form)) ?? key;
}

/** Notifications take HTML, and ours quote names that users wrote. */
export function notify(level: "info" | "warn" | "error", text: Text): void {
  ui.notifications[level](foundry.utils.escapeHTML(localize(text)), {
    permanent: level === "error",
  });
}

/** Shows a bar, and gives the function that moves it to a share between 0 and 1. */
export function showProgress(text: Text): (share: number) => void {
  const bar = ui.notifications.info(foundry.utils.escapeHTML(localize(text)), { progress: true });
  return (pct) => bar.update({ pct });
}
