import { SYSTEM_ID } from "../host/system.ts";
import { type RulesetModel, type Ruleset } from "../rules/core/ruleset.ts";
import { rulesOf } from "./loading.ts";

let all: RulesetModel[] = [];

/** The choice only decides what is offered. Every ruleset's actors go on working, so nothing is lost. */
export function registerRulesetChoice(rulesets: RulesetModel[]): void {
  all = rulesets;
  game.settings.register(SYSTEM_ID, "ruleset", {
    name: "BB.Setting.ruleset.name",
    hint: "BB.Setting.ruleset.hint",
    scope: "world",
    config: true,
    requiresReload: true,
    type: String,
    choices: Object.fromEntries(rulesets.map(({ id }) => [id, `BB.Ruleset.${id}`])),
    default: rulesets[0]?.id ?? "",
  });
}

export function isChosen({ id }: RulesetModel): boolean {
  return id === game.settings.get(SYSTEM_ID, "ruleset");
}

export function rulesetById(id: string): RulesetModel | undefined {
  return all.find((each) => each.id === id);
}

export function chosenRuleset(): RulesetModel | undefined {
  return all.find(isChosen);
}

export function chosenRules(): Ruleset | undefined {
  const chosen = chosenRuleset();
  return chosen && rulesOf(chosen);
}

/** The option that keeps Foundry's create dialog to the chosen ruleset's types. */
export function offeredTypes(types: readonly string[]): object {
  const chosen = chosenRuleset();
  return {
    types: types.filter((type) => !chosen || type in chosen.actorTypes || type in chosen.itemTypes),
  };
}

/** A ruleset's compendiums are named after it. Of `saga` and `saga-fantasy`, the longer name wins. */
export function isOfferedPack(collection: string): boolean {
  const owners = all.filter(({ id }) => collection.startsWith(`${SYSTEM_ID}.${id}-`));
  const [owner] = owners.toSorted((a, b) => b.id.length - a.id.length);
  return !owner || isChosen(owner);
}
