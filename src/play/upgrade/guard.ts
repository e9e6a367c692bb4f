import { ActorModel } from "../../data/actor-model.ts";
import { CardModel } from "../../data/card.ts";
import { ItemModel } from "../../data/item-model.ts";
import { FORMAT, formatOf, worldFormat } from "../../data/migrations/migrate.ts";
import { notify } from "../../host/say.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { upgradedToken } from "./tokens.ts";

/** The option that marks the upgrade's own writes. */
export const UPGRADING = { upgrading: true, diff: false };

export function isUpToDate(): boolean {
  return worldFormat() === FORMAT;
}

/** Why data in this format must not be written, if it must not. */
function refusal(format: number): Text | null {
  if (Math.max(format, worldFormat()) > FORMAT) return text("BB.Upgrade.newer");
  // What is in memory has been migrated, and half of it must not land on what has not.
  return worldFormat() < FORMAT ? text("BB.Upgrade.waiting") : null;
}

function allows({ system }: { system: unknown }, options: object): boolean {
  const isOurs =
    system instanceof ActorModel || system instanceof ItemModel || system instanceof CardModel;
  const reason = isOurs && !("upgrading" in options) ? refusal(formatOf(system._source)) : null;
  if (reason) notify("warn", reason);
  return !reason;
}

/** Keeps this version from writing on a newer one's data, and on an older one's before it is upgraded. */
export function guardFormats(): void {
  for (const hook of [
    "preCreateActor",
    "preCreateItem",
    "preCreateChatMessage",
    "preUpdateActor",
    "preUpdateItem",
    "preUpdateChatMessage",
  ] as const)
    Hooks.on(hook, (document: { system: unknown }, _: unknown, options: object) =>
      allows(document, options),
    );
  Hooks.on("preCreateToken", (token) => void token.updateSource(upgradedToken(token, FORMAT)));
}
