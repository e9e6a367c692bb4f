import { localize } from "../host/localize.ts";
import { text, type Text, UserError } from "../rules/core/text.ts";
import { actAt } from "./history.ts";
import { mayUndoAt } from "./referee/commands.ts";
import { screens } from "./screens.ts";

/** How many are named. A count stands for the rest. */
const MOST_NAMED = 8;

/** Asks whether these later actions are to be taken back too. Throws if the user cannot be asked, or may not. */
export async function agreeToUndo(blockers: string[], dialog: boolean): Promise<boolean> {
  const count = blockers.length - MOST_NAMED;
  const more = count > 0 ? [text("BB.Undo.more", { count })] : [];
  const items = [...blockers.slice(0, MOST_NAMED).map(describe), ...more];
  const isAllowed = blockers.every((id) => mayUndoAt(game.user, id));
  if (!dialog || !isAllowed) {
    const cards = items.map((each) => localize(each)).join("; ");
    throw new UserError(isAllowed ? "BB.Problem.laterCards" : "BB.Problem.othersCards", { cards });
  }
  const question = { title: "BB.Undo.title", lead: "BB.Undo.lead", items, yes: "BB.Undo.yes" };
  return (await screens.confirm?.(question)) ?? false;
}

function describe(id: string): Text {
  const at = actAt(id);
  if (!at?.card.isContentVisible) return text("BB.Undo.secretCard");
  const { name, title } = at.act.heading;
  return text("BB.Undo.card", { title, by: name || text("BB.Tracker.name") });
}
