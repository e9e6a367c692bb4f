import { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { SagaCharacterSheet, SagaNpcSheet } from "../saga/creature-sheet.ts";
import { CREATURE_PARTS, holdsPrintedDamage, tabsOf } from "../saga/layout.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import type { Edited } from "../sheets/editing.ts";
import type { FantasyCreatureView } from "./creature-view.ts";
import { commitModifier, holdsModifier } from "./modifiers.ts";
import { commitSizedDamage } from "./printed-damage.ts";

/** Saga's layout, filled in this game's terms. */
abstract class FantasySheet extends BladeActorSheet {
  static override PARTS = CREATURE_PARTS;
  static override TABS = tabsOf(
    "actions",
    "skills",
    "gear",
    "features",
    "details",
    "effects",
    "notes",
  );

  protected override async commit(document: Edited, control: HTMLElement): Promise<void> {
    if (holdsPrintedDamage(control)) return commitSizedDamage(document, control.value);
    if (!holdsModifier(control)) return super.commit(document, control);
    await commitModifier(document, control);
    // The answer may leave the stored value as it was, and the box must not go on showing another.
    await this.render();
  }

  protected async view(editing: boolean): Promise<Partial<FantasyCreatureView>> {
    const { creatureView } = await import("./creature-view.ts");
    const model = this.document.system;
    return model instanceof FantasyModel ? creatureView(model, this.id, editing) : {};
  }
}

export class FantasyCharacterSheet extends FantasySheet {
  static override DEFAULT_OPTIONS = SagaCharacterSheet.DEFAULT_OPTIONS;
}

export class FantasyNpcSheet extends FantasySheet {
  static override DEFAULT_OPTIONS = SagaNpcSheet.DEFAULT_OPTIONS;
}
