import type { Condition } from "../core/ruleset.ts";
import { CONDITIONS, conditionsOf } from "../saga/model/conditions.ts";
import { sagaActor } from "./border.ts";
import { hasFailed, isParalyzed } from "./creature.ts";
import { hasMark } from "./marks.ts";
import type { FantasyActor } from "./types.ts";

const OWN = ["paralyzed", "insane", "catatonic"];
const UNUSED = ["grabbed", "pinned"];

export const FANTASY_CONDITIONS: Condition[] = [
  ...CONDITIONS.filter(({ id }) => !UNUSED.includes(id)),
  ...OWN.map((id) => ({
    id,
    label: `FANTASY.Condition.${id}`,
    icon: `icons/status/${id}.svg`,
    switchable: id === "paralyzed",
  })),
];

export function fantasyConditionsOf(actor: FantasyActor): string[] {
  const { system, stats } = actor;
  const inherited = conditionsOf(sagaActor(actor));
  if (stats.asSaga.system.dead) return inherited;
  const own = Object.entries({
    paralyzed: isParalyzed(system),
    unconscious: hasFailed(system, "int"),
    insane: hasFailed(system, "wis"),
    catatonic: hasFailed(system, "cha"),
    defensive: hasMark(system, "partialDefense", "totalDefense"),
  });
  return [...new Set([...inherited, ...own.filter(([, holds]) => holds).map(([id]) => id)])];
}
