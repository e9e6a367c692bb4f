import { CardModel } from "../../data/card.ts";
import { isChosen } from "../../data/chosen-ruleset.ts";
import { itemModels } from "../../data/item-models.ts";
import { TERRAIN_TYPE, TerrainBehavior } from "../../data/terrain.ts";
import { BladeActor } from "../../documents/actor.ts";
import { BladeMessage } from "../../documents/chat-message.ts";
import { BladeCombat } from "../../documents/combat.ts";
import { BladeCombatant } from "../../documents/combatant.ts";
import { BladeItem } from "../../documents/item.ts";
import { SYSTEM_ID, systemPath } from "../../host/system.ts";
import type { RulesetModel } from "../../rules/core/ruleset.ts";
import type { Game } from "../game.ts";

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = BladeActor;
  CONFIG.Item.documentClass = BladeItem;
  CONFIG.ChatMessage.documentClass = BladeMessage;
  CONFIG.Combat.documentClass = BladeCombat;
  CONFIG.Combatant.documentClass = BladeCombatant;
  CONFIG.ChatMessage.dataModels.card = CardModel;
  Object.assign(CONFIG.RegionBehavior.dataModels, { [TERRAIN_TYPE]: TerrainBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { [TERRAIN_TYPE]: "fa-solid fa-smog" });
}

export function registerTypes({ ruleset, actors, itemSheet }: Game): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheetFor = (types: string[]): { types: string[]; makeDefault: true; label: string } => ({
    types,
    makeDefault: true,
    label: `BB.Ruleset.${ruleset.id}`,
  });

  for (const [type, { model, sheet }] of Object.entries(actors)) {
    Object.assign(CONFIG.Actor.dataModels, { [type]: model });
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ruleset.pools, value: [] } });
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, sheet, sheetFor([type]));
  }
  Object.assign(CONFIG.Item.dataModels, itemModels(ruleset));
  DocumentSheetConfig.registerSheet(
    Item,
    SYSTEM_ID,
    itemSheet,
    sheetFor(Object.keys(ruleset.itemTypes)),
  );
}

/** Every ruleset's icons are known, for its actors' sake, but the status menu has only the chosen one's. */
export function registerConditions(rulesets: RulesetModel[]): void {
  const chosenFirst = rulesets.toSorted((a, b) => Number(isChosen(b)) - Number(isChosen(a)));
  const statuses = chosenFirst.flatMap((ruleset) =>
    ruleset.conditions.map(({ id, label, icon, switchable }) => ({
      id,
      name: label,
      img: systemPath(icon),
      hud: switchable && isChosen(ruleset),
    })),
  );
  Object.assign(CONFIG.specialStatusEffects, { BLIND: "blinded", FLY: "flying" });
  CONFIG.statusEffects = statuses.filter(
    (status) => status === statuses.find(({ id }) => id === status.id),
  );
}
