import { ActorModel } from "../data/actor-model.ts";
import { CardModel } from "../data/card.ts";
import { ItemModel } from "../data/item-model.ts";
import { FORMAT, formatOf } from "../data/migrations/migrate.ts";
import { notify } from "../host/localize.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { text, type Text } from "../rules/core/text.ts";

/** The option that marks the upgrade's own writes. */
export const UPGRADING = { upgrading: true, diff: false };

/** The format that everything in the world has been saved in. A new world has none yet. */
export function worldFormat(): number {
  return game.settings.get(SYSTEM_ID, "format") || FORMAT;
}

export function isUpToDate(): boolean {
  return worldFormat() === FORMAT;
}

/** Why data in this format must not be written, if it must not. */
function refusal(format: number): Text | null {
  if (Math.max(format, worldFormat()) > FORMAT) return text("BB.Upgrade.newer");
  // What is in memory has been migrated, and half of it must not land on what has not.
  if (worldFormat() < FORMAT) return text("BB.Upgrade.waiting");
  return format < FORMAT ? text("BB.Upgrade.unconverted") : null;
}

/** Keeps this version from writing on a newer one's data, and on an older one's before it is upgraded. */
export function mayWrite(
  { system, token }: { system: unknown; token?: TokenDocument.Implementation | null },
  options: object,
  incoming?: unknown,
): boolean {
  const isOurs =
    system instanceof ActorModel || system instanceof ItemModel || system instanceof CardModel;
  if (!isOurs || "upgrading" in options) return true;
  const formats = [formatOf(system._source), token?.getFlag(SYSTEM_ID, "format") ?? FORMAT];
  const reason = refusal(
    formatOf(incoming) > FORMAT
      ? formatOf(incoming)
      : (formats.find((each) => each !== FORMAT) ?? FORMAT),
  );
  if (reason) notify("warn", reason);
  return !reason;
}
