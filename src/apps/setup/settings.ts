import { isChosen } from "../../data/chosen-ruleset.ts";
import { everyActor } from "../../data/refs.ts";
import { rulingKey } from "../../data/settings.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { readCard } from "../../play/cards.ts";
import { reporting } from "../../play/report.ts";
import { askReferee } from "../../play/requests.ts";
import type { RulesetModel } from "../../rules/core/ruleset.ts";
import { redrawCards } from "../cards/draw.ts";
import { SourcesWindow } from "../catalog/sources-window.ts";
import { AutoAnswers } from "../dialogs/auto-answers.ts";
import { SelfTestWindow } from "../self-test/window.ts";

function named(key: string): { name: string; hint: string; config: true } {
  return { name: `${key}.name`, hint: `${key}.hint`, config: true };
}

export function registerSettings(rulesets: RulesetModel[]): void {
  game.settings.register(SYSTEM_ID, "automation", {
    ...named("BB.Setting.automation"),
    scope: "world",
    type: String,
    choices: {
      apply: "BB.Setting.automation.apply",
      confirm: "BB.Setting.automation.confirm",
      rollsOnly: "BB.Setting.automation.rollsOnly",
    },
    default: "apply",
  });
  game.settings.register(SYSTEM_ID, "ruleBreaking", {
    ...named("BB.Setting.ruleBreaking"),
    scope: "world",
    type: String,
    choices: {
      ask: "BB.Setting.ruleBreaking.ask",
      block: "BB.Setting.ruleBreaking.block",
      allow: "BB.Setting.ruleBreaking.allow",
    },
    default: "ask",
  });
  // Only the upgrade from format 1 reads this.
  game.settings.register(SYSTEM_ID, "blockIllegal", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  const switches = { showFoeNumbers: false, playersUndo: true };
  for (const key of ["showFoeNumbers", "playersUndo"] as const) {
    game.settings.register(SYSTEM_ID, key, {
      ...named(`BB.Setting.${key}`),
      scope: "world",
      type: Boolean,
      default: switches[key],
      onChange: redrawCardsAndTracker,
    });
  }
  game.settings.register(SYSTEM_ID, "dialogFirst", {
    ...named("BB.Setting.dialogFirst"),
    scope: "client",
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "builderDrafts", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.register(SYSTEM_ID, "offerSeconds", {
    ...named("BB.Setting.offerSeconds"),
    scope: "world",
    type: Number,
    range: { min: 0, max: 600, step: 1 },
    default: 90,
  });
  game.settings.register(SYSTEM_ID, "offerFallbacks", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.register(SYSTEM_ID, "format", {
    scope: "world",
    config: false,
    type: Number,
    default: 0,
  });
  game.settings.register(SYSTEM_ID, "catalog", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.registerMenu(SYSTEM_ID, "sources", {
    name: "BB.Catalog.name",
    label: "BB.Catalog.label",
    hint: "BB.Catalog.hint",
    icon: "fa-solid fa-book",
    type: SourcesWindow,
    restricted: true,
  });
  game.settings.registerMenu(SYSTEM_ID, "selfTest", {
    name: "BB.SelfTest.name",
    label: "BB.SelfTest.label",
    hint: "BB.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestWindow,
    restricted: true,
  });
  rulesets.forEach(registerRulings);

  game.settings.registerMenu(SYSTEM_ID, "offers", {
    name: "BB.Habits.name",
    label: "BB.Habits.label",
    hint: "BB.Habits.hint",
    icon: "fa-solid fa-circle-question",
    type: AutoAnswers,
    restricted: false,
  });
  game.keybindings.register(SYSTEM_ID, "confirm", {
    name: "BB.Setting.confirmKey.name",
    hint: "BB.Setting.confirmKey.hint",
    editable: [{ key: "KeyX" }],
    restricted: true,
    onDown: confirmOldest,
  });
}

function redrawCardsAndTracker(): void {
  redrawCards();
  void ui.combat.render();
}

function registerRulings(ruleset: RulesetModel): void {
  for (const { id, label, field } of ruleset.settings) {
    const { shape } = field;
    const common = {
      ...named(label),
      config: isChosen(ruleset),
      scope: "world" as const,
      onChange: deriveAfresh,
    };
    const key = rulingKey(ruleset, id);
    if (shape.kind === "flag") {
      game.settings.register(SYSTEM_ID, key, { ...common, type: Boolean, default: shape.initial });
    } else if (shape.kind === "choice") {
      const choices = Object.fromEntries(
        shape.options.map((each) => [each, `${shape.labels}.${each}`]),
      );
      game.settings.register(SYSTEM_ID, key, {
        ...common,
        type: String,
        choices,
        default: shape.initial,
      });
    }
  }
}

/** A ruling can change derived numbers, and Foundry does not prepare actors again for a setting. */
function deriveAfresh(): void {
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
  }
  void ui.combat.render();
}

function confirmOldest(): boolean {
  const card = game.messages.find(
    (each) => !!readCard(each)?.acts.some(({ status }) => status === "held"),
  );
  if (card) void reporting(() => askReferee(card, { kind: "confirm" }));
  return card !== undefined;
}
