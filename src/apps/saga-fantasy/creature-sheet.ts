import { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { say } from "../../host/say.ts";
import { spellsOf } from "../../rules/saga-fantasy/items.ts";
import { currentSize } from "../../rules/saga-fantasy/sizes.ts";
import { attackView } from "../saga/attacks.ts";
import { SagaCharacterSheet, SagaNpcSheet } from "../saga/creature-sheet.ts";
import { commitPrintedDamage, CREATURE_PARTS, holdsPrintedDamage, tabsOf } from "../saga/layout.ts";
import { timedView } from "../saga/timed.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import type { Edited } from "../sheets/editing.ts";
import { Fields } from "../sheets/fields.ts";
import { bonusView, scoreView } from "../sums.ts";
import { fantasyDetails } from "./details.ts";
import { listsView, spellView } from "./inventory.ts";
import { FIELD_LABELS } from "./labels.ts";
import { abilityViews, rankViews } from "./skills.ts";
import { fantasyVitals } from "./vitals.ts";

/** Saga's layout, filled in this game's terms. */
abstract class FantasySheet extends BladeActorSheet {
  static override PARTS = CREATURE_PARTS;
  static override TABS = tabsOf("actions", "skills", "gear", "features", "details", "notes");

  protected override commit(document: Edited, control: HTMLElement): Promise<void> {
    return holdsPrintedDamage(control)
      ? commitPrintedDamage(document, control.value)
      : super.commit(document, control);
  }

  protected view(editing: boolean): object {
    const model = this.document.system;
    if (!(model instanceof FantasyModel)) return {};
    const { stored, stats } = model;
    const fields = new Fields(model, this.id, FIELD_LABELS);
    const readied = stats.attacks.filter(({ weapon }) => weapon.system.equipped);
    const kind =
      stored.species || say(stored.mechanical ? "FANTASY.Sheet.construct" : "SAGA.Nature.living");
    return {
      ...fantasyVitals(model, fields, editing),
      summary: say("FANTASY.Sheet.summary", {
        size: say(`SAGA.Size.${currentSize(stored)}`),
        kind,
      }),
      levels: [
        scoreView("SAGA.Stat.level", stats.level),
        bonusView("SAGA.Stat.baseAttack", stats.baseAttack),
        scoreView("FANTASY.Sheet.reach", stats.reach),
      ],
      weaponType: "fantasyWeapon",
      attacks: [
        ...readied.map((attack) => attackView(model, this.id, attack)),
        ...spellsOf({ items: model.gear }).map((spell) => spellView(spell, stats)),
      ],
      abilities: abilityViews(model, fields),
      skillsHint: "FANTASY.Sheet.skillsHint",
      skills: rankViews(model, fields),
      timed: timedView(model),
      gear: listsView(model, this.id, editing, ["fantasyWeapon", "fantasyArmor", "fantasyGear"]),
      features: listsView(model, this.id, editing, ["fantasySpell", "fantasyFeat"]),
      details: fantasyDetails(model, fields),
    };
  }
}

export class FantasyCharacterSheet extends FantasySheet {
  static override DEFAULT_OPTIONS = SagaCharacterSheet.DEFAULT_OPTIONS;
}

export class FantasyNpcSheet extends FantasySheet {
  static override DEFAULT_OPTIONS = SagaNpcSheet.DEFAULT_OPTIONS;
}
