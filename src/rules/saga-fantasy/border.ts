import * as v from "valibot";
import type { Line } from "../core/lines.ts";
import type { Step } from "../core/steps.ts";
import type { Policy } from "../saga/model/policy.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../saga/model/types.ts";
import { adjustAttack } from "./attack.ts";
import { fantasyCreatureSchema } from "./creature.ts";
import { FANTASY_ITEM_TYPES } from "./items.ts";
import type { FantasyActor, FantasyOutcome, FantasyWorld } from "./types.ts";

// Saga's actions and steps run unchanged on a translated world, and their outcomes are translated back.

export function sagaActor(actor: FantasyActor): SagaActor {
  return { ...actor, ...actor.stats.asSaga };
}

export function sagaWorld(world: FantasyWorld): SagaWorld {
  const { settings } = world;
  const policy: Policy = { ...settings.policy, adjustAttack: (aim) => adjustAttack(aim, world) };
  return {
    ...world,
    settings: { ...settings, policy },
    actor: (ref) => sagaActor(world.actor(ref)),
  };
}

/** Only what Saga changed is kept, or a translated value would replace the stored one. */
function withChanges(stored: object, translated: object | undefined, wanted: object = {}): object {
  const before: Record<string, unknown> = { ...translated };
  const changed = Object.entries(wanted).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
  );
  return { ...stored, ...Object.fromEntries(changed) };
}

export function fromSaga({ patch, ...outcome }: SagaOutcome, world: FantasyWorld): FantasyOutcome {
  if (!patch) return outcome;
  const { actor, moves, loses } = patch;
  const { system, items, stats } = world.actor(actor);
  const changedItems = items.flatMap((item) => {
    const { id, type } = item;
    const wanted = patch.items?.find((each) => each.id === id)?.system;
    if (!wanted) return [];
    const translated = stats.asSaga.items.find((each) => each.id === id)?.system;
    return {
      id,
      system: v.parse(FANTASY_ITEM_TYPES[type], withChanges(item.system, translated, wanted)),
    };
  });
  return {
    ...outcome,
    patch: {
      actor,
      system: v.parse(
        fantasyCreatureSchema,
        withChanges(system, stats.asSaga.system, patch.system),
      ),
      items: changedItems,
      ...(moves && { moves }),
      ...(loses && { loses }),
    },
  };
}

/** The outcome, with more lines ahead of its own and more steps after. */
export function framed(lines: Line[], outcome: FantasyOutcome, next: Step[] = []): FantasyOutcome {
  return {
    ...outcome,
    lines: [...lines, ...(outcome.lines ?? [])],
    next: [...(outcome.next ?? []), ...next],
  };
}
