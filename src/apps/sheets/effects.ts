import { isStowed, readEffect } from "../../data/effects.ts";
import { openSheet, writeAll } from "../../host/documents.ts";
import { localize } from "../../host/localize.ts";
import { systemPath } from "../../host/system.ts";
import { signedCode } from "../../rules/core/die-codes.ts";
import type { RulesetModel } from "../../rules/core/ruleset.ts";
import { signed, UserError } from "../../rules/core/text.ts";
import { dataOf } from "../clicks.ts";
import type { Edited } from "./editing.ts";

export interface EffectView {
  uuid: string;
  name: string;
  img: string | null;
  enabled: boolean;
  /** The item that it comes with, if it is not the sheet's own. */
  from: string;
  bonuses: string[];
  problems: string[];
}

function effectsOf(document: Edited): ActiveEffect.Implementation[] {
  return document instanceof Actor
    ? [...document.allApplicableEffects()]
    : document.effects.contents;
}

/** The Active Effects of an actor or an item, for the partial `bb.effects`. */
export function effectViews(document: Edited, { bonusKeys }: RulesetModel): EffectView[] {
  const written = bonusKeys.inDice ? signedCode : signed;
  return effectsOf(document).map((effect) => {
    const { uuid, name, img, disabled, parent } = effect;
    const read = readEffect(bonusKeys, effect);
    const from = isStowed(effect) ? "BB.Effect.fromStowed" : "BB.Effect.from";
    return {
      uuid,
      name,
      img,
      enabled: !disabled,
      from: parent && parent !== document ? localize(from, { name: parent.name }) : "",
      bonuses: read.flatMap((each) =>
        each instanceof UserError
          ? []
          : `${localize(bonusKeys.names[each.key] ?? each.key)} ${written(each.value)}`,
      ),
      problems: read.flatMap((each) => (each instanceof UserError ? localize(each.reason) : [])),
    };
  });
}

/** Does what a button of the list says. */
export async function pressEffectButton(
  document: Edited,
  button: HTMLElement,
  editable: boolean,
): Promise<void> {
  const { does } = button.dataset;
  const effect = effectsOf(document).find(({ uuid }) => uuid === dataOf(button, "effect"));
  if (does === "open") return openSheet(effect);
  if (!editable) return;
  if (does === "switch") await effect?.update({ disabled: !effect.disabled });
  else if (does === "delete") await effect?.delete();
  else {
    const data = { name: localize("BB.Effect.new"), img: systemPath("icons/default/feat.svg") };
    const [made] = await writeAll(ActiveEffect.implementation, "createDocuments", [data], {
      parent: document,
    });
    if (made instanceof ActiveEffect) await openSheet(made);
  }
}
