import { localize } from "../../../host/localize.ts";
import { signed } from "../../../rules/core/text.ts";
import { levelOf, type Library } from "../../../rules/saga/building/character.ts";
import { withRewards } from "../../../rules/saga/building/finish.ts";
import type { Plan } from "../../../rules/saga/building/plan.ts";
import { barredIn, stagesOf, unusedIn } from "../../../rules/saga/building/stages.ts";
import { labelOf } from "../../../rules/saga/model/choice.ts";
import type { Creature } from "../../../rules/saga/model/creature.ts";
import { hasAbility } from "../../../rules/saga/model/derive/basis.ts";
import { derive } from "../../../rules/saga/model/derive/index.ts";
import { experienceFor, HIGHEST_LEVEL } from "../../../rules/saga/model/experience.ts";
import { itemsOfType, type SagaItem } from "../../../rules/saga/model/items.ts";
import { SKILLS } from "../../../rules/saga/model/skills.ts";
import { ABILITIES, DEFENSES } from "../../../rules/saga/model/terms.ts";
import { judgementOf } from "./list-view.ts";

interface Figure {
  label: string;
  before: string;
  after: string;
}

/** The numbers that are always in view. */
export function numbersView({ after, library }: Plan): { label: string; value: string }[] {
  if (levelOf(after) === 0) return [];
  const stats = derive(after.creature, after.items, library.settings);
  return [
    { label: localize("SAGA.Build.hp"), value: String(stats.hitPoints.total) },
    ...DEFENSES.values.map((each) => ({
      label: localize(`SAGA.StatShort.${each}`),
      value: String(stats[each].total),
    })),
    { label: localize("SAGA.Stat.baseAttack"), value: signed(stats.baseAttack.total) },
  ];
}

function figuresOf(
  creature: Creature,
  items: SagaItem[],
  { settings }: Library,
): [string, string | number][] {
  const stats = derive(creature, items, settings);
  const scores = ABILITIES.values.map((each): [string, string | number] => [
    `${ABILITIES.labels}.${each}`,
    hasAbility(creature, each) ? stats.scores[each].total : "—",
  ]);
  return [
    ["SAGA.Stat.level", stats.level.total],
    ["SAGA.Build.maximum", creature.hp.max],
    ["SAGA.Stat.baseAttack", signed(stats.baseAttack.total)],
    ...DEFENSES.values.map((each): [string, number] => [
      `${DEFENSES.labels}.${each}`,
      stats[each].total,
    ]),
    ["SAGA.Stat.threshold", stats.threshold.total],
    ["SAGA.Stat.speed", stats.speeds.land.total],
    ...scores,
    ["SAGA.Build.forcePoints", creature.forcePoints],
    ["SAGA.Build.destinyPoints", creature.destinyPoints],
    ["SAGA.Build.credits", creature.credits],
    ["SAGA.Build.experience", creature.experience],
  ];
}

export interface SummaryView {
  changes: Figure[];
  gains: { label: string; names: string[] }[];
  cautions: (string | false)[];
  next: string | undefined | false;
}

/** All that finishing would write. */
export function summaryView(plan: Plan): SummaryView {
  const { before, after, draft, first, library } = plan;
  const old = new Map(figuresOf(before.creature, before.items, library));
  const changes = figuresOf(withRewards(plan), after.items, library)
    .filter(([label, value]) => (first ? value !== 0 : value !== old.get(label)))
    .map(([label, value]): Figure => ({
      label: localize(label),
      before: first ? "" : String(old.get(label)),
      after: String(value),
    }));

  const gained = after.items.filter(({ id }) => !before.items.some((item) => item.id === id));
  const types = [...new Set(gained.map(({ type }) => type))];
  const gains = [
    ...types.map((type) => ({
      label: localize(`TYPES.Item.${type}`),
      names: itemsOfType(gained, type).map((item) => localize(labelOf(item))),
    })),
    {
      label: localize("SAGA.Build.Step.skills"),
      names: draft.skills.map((skill) => localize(`${SKILLS.labels}.${skill}`)),
    },
    {
      label: localize("SAGA.Build.Step.languages"),
      names: after.creature.languages.filter((each) => !before.creature.languages.includes(each)),
    },
  ];

  const level = levelOf(after);
  const unused = stagesOf(plan).flatMap((stage) => unusedIn(stage, plan));
  const waived = draft.waived ? stagesOf(plan).flatMap((stage) => barredIn(stage, plan)) : [];
  const isTyped = Object.values(before.creature.overrides).some((value) => value !== null);
  const cautions = [
    ...waived.map((reason) => localize("SAGA.Build.waived", { reason })),
    ...gained
      .filter(judgementOf)
      .map((item) => localize("SAGA.Barred.about", { name: item.name, reason: judgementOf(item) })),
    ...unused.map((each) => localize(each)),
    isTyped && localize("SAGA.Build.typedStays"),
  ];
  return {
    changes,
    gains: gains.filter(({ names }) => names.length > 0),
    cautions: cautions.filter(Boolean),
    next:
      level < HIGHEST_LEVEL &&
      draft.class?.system.heroic &&
      localize("SAGA.Build.nextLevel", { level: level + 1, experience: experienceFor(level + 1) }),
  };
}
