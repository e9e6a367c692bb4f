import * as v from "valibot";
import { ActorModel } from "../../data/actor-model.ts";
import { ItemModel } from "../../data/item-model.ts";
import { rulesOf } from "../../data/loading.ts";
import { isTag } from "../../host/dom.ts";
import { changeByHand, handEdits } from "../../play/by-hand.ts";
import { poolSchema, valueUnder } from "../../play/pools.ts";
import { updateDocument, write } from "../../play/writes.ts";
import { diff, valueAt, withValue } from "../../rules/core/changes.ts";
import { parseFormula } from "../../rules/core/dice.ts";
import { requirePips, writeCode } from "../../rules/core/die-codes.ts";
import { isTransfer } from "../../rules/core/edits.ts";
import { initialValue, type Shape, shapeAt } from "../../rules/core/schema.ts";
import { UserError } from "../../rules/core/text.ts";
import { readChange, readWhole, requireAmount, requireWhole } from "../typed.ts";
import { withoutStatement, withStatement } from "./predicates.ts";

export type Edited = Actor.Implementation | Item.Implementation;

/** Changes one stored value, working from the data as it is when the edit's turn comes. */
export function editValue(
  document: Edited,
  path: string,
  change: (current: unknown, shape: Shape) => unknown,
): Promise<void> {
  return handEdits.run(async () => {
    const model = document.system;
    if (!(model instanceof ActorModel || model instanceof ItemModel)) return;
    const { stored } = model;
    const value = change(
      valueAt(stored, path.split(".")),
      shapeAt(model.layout.shape, path, stored),
    );
    const edited = withValue(stored, path.split("."), value);
    const changes = diff(
      stored,
      model instanceof ItemModel ? withFollowers(model, edited) : edited,
    );
    const isContested = model instanceof ActorModel && !document.pack && changes.some(isTransfer);
    await (isContested ? changeByHand(model.parent, changes) : write(model, changes));
  });
}

/** An item's edited data, with the values that follow from the edit. */
function withFollowers({ stored, ruleset }: ItemModel, edited: unknown): unknown {
  const filled = Object.entries(stored).reduce((data, [name, pool]) => {
    const max = valueAt(edited, [name, "max"]);
    if (!v.is(poolSchema, pool) || typeof max !== "number" || max === pool.max) return data;
    return withValue(data, [name, "value"], valueUnder(max, pool));
  }, edited);
  return rulesOf(ruleset).afterItemEdit?.(stored, filled) ?? filled;
}

/** Stores what one control holds, and nothing else on the sheet. Throws if that is no good. */
export async function commitControl(document: Edited, control: HTMLElement): Promise<void> {
  const path = control.dataset.field;
  const typed = "value" in control ? String(control.value) : "";
  const field = control.getAttribute("aria-label") ?? "";
  const checked = isTag(control, "input") && control.checked;

  if (control.hasAttribute("data-rename")) {
    if (!typed.trim()) throw new UserError("BB.Problem.cleared", { field });
    return updateDocument(document, { name: typed.trim() });
  }
  if (!path) return;
  // A row of a variant that changes its kind starts afresh.
  const row = /^(.*\.\d+)\.kind$/.exec(path)?.[1];
  if (row) return editValue(document, row, () => ({ kind: typed }));
  await editValue(document, path, (current, shape) => {
    if (shape.kind === "flag") return checked;
    if (shape.kind === "number") {
      if (shape.fraction) return requireAmount(typed, field, shape.min, shape.max);
      if (control.hasAttribute("data-arithmetic"))
        return reckon(Number(current), typed, field, shape);
      const read = shape.initial === null ? readWhole : requireWhole;
      return read(typed, field, shape.min, shape.max);
    }
    if (shape.kind === "predicate") {
      const { join } = control.dataset;
      if (!join) return withoutStatement(shape, current, typed);
      return typed ? withStatement(shape, current, join, typed) : current;
    }
    if (shape.kind === "list") {
      if (isTag(control, "select")) return typed ? [...entriesOf(current), typed] : current;
      const others = entriesOf(current).filter((entry) => entry !== typed);
      return checked ? [...others, typed] : others;
    }
    if (shape.kind === "text" && (shape.format === "dice" || shape.format === "code")) {
      if (!typed.trim() && shape.initial) throw new UserError("BB.Problem.cleared", { field });
      if (typed.trim() && shape.format === "code") return writeCode(requirePips(typed));
      if (typed.trim()) parseFormula(typed);
    }
    return typed.trim();
  });
}

function reckon(
  current: number,
  typed: string,
  field: string,
  { min, max }: { min: number; max: number },
): number {
  const { value, isDelta } = readChange(typed, field, max);
  const result = isDelta ? current + value : value;
  if (result >= min && result <= max) return result;
  throw new UserError("BB.Problem.comesTo", { field, result, min, max });
}

/** Adds a row to the list that a button names or, if it names a row too, removes that. */
export function editRows(document: Edited, { dataset }: HTMLElement): Promise<void> {
  return editValue(document, dataset.list ?? "", (current, shape) => {
    const rows = entriesOf(current);
    if (dataset.index) return rows.filter((_, index) => index !== Number(dataset.index));
    return shape.kind === "list" ? [...rows, initialValue(shape.of)] : current;
  });
}

function entriesOf(list: unknown): unknown[] {
  return Array.isArray(list) ? list : [];
}
