import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { isChosen } from "../data/chosen-ruleset.ts";
import type { CommitMark } from "../data/commits.ts";
import { rulesOf } from "../data/loading.ts";
import { refOf } from "../data/refs.ts";
import { callOn } from "../host/documents.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { type Change, diff, withValue } from "../rules/core/changes.ts";
import {
  type CombatantState,
  type Encounter,
  encounterRecord,
  type InitiativeState,
  type OtherCombatant,
} from "../rules/core/encounter.ts";
import type { Ruleset, RulesetModel } from "../rules/core/ruleset.ts";
import { playsBy } from "./actors.ts";
import { broughtBy } from "./links.ts";

const seatSchema = v.object({
  rank: v.fallback(v.number(), 0),
  group: v.fallback(v.string(), ""),
  aware: v.fallback(v.boolean(), true),
  delay: v.fallback(v.picklist(["", "waiting", "resuming"]), ""),
});

/** What the rules keep on a combatant. Its owner can write anything there, so it is read with care. */
export function seatStateOf(combatant: Combatant.Implementation): InitiativeState {
  const flagged = {
    rank: null,
    group: null,
    aware: null,
    delay: null,
    ...combatant.getFlag(SYSTEM_ID, "seat"),
  };
  return { ...v.parse(seatSchema, flagged), initiative: combatant.initiative ?? null };
}

/** A combat as the rules see it, with those of its combatants who play by them. */
export function clockOf(combat: Combat.Implementation, ruleset?: RulesetModel): Encounter {
  const seats = combat.turns.flatMap((combatant): CombatantState[] => {
    const { id, actor, actorId, defeated } = combatant;
    if (!id || !actor || (ruleset && !playsBy(ruleset, actor))) return [];
    return [
      {
        ...seatStateOf(combatant),
        id,
        actor: refOf(actor),
        kin: actorId ?? actor.id ?? id,
        defeated,
        brings: broughtBy(actor),
      },
    ];
  });
  const { phase = "", begun = "", furthest = "" } = combat.getFlag(SYSTEM_ID, "clock") ?? {};
  const turn = combat.started ? (combat.combatant?.id ?? null) : null;
  const otherCombatants = combat.turns.flatMap((combatant): OtherCombatant[] => {
    const { id, actor, name = "", hidden, token, defeated } = combatant;
    if (!id || seats.some((seat) => seat.id === id)) return [];
    const row = { id, actor: actor ? refOf(actor) : "", kin: id, group: "", defeated };
    return [{ ...seatStateOf(combatant), ...row, name: hidden || token?.hidden ? "" : name }];
  });
  return {
    id: combat.uuid,
    round: combat.round,
    turn,
    phase,
    begun,
    furthest,
    seats,
    otherCombatants,
  };
}

/** A fight goes by the world's ruleset or, if nobody in it does, by that of its first combatant. */
export function rulesetOf(combat: Combat.Implementation): RulesetModel | undefined {
  const rulesets = combat.turns.flatMap(({ actor }) =>
    actor?.system instanceof ActorModel ? [actor.system.ruleset] : [],
  );
  return rulesets.find(isChosen) ?? rulesets[0];
}

export function rulesOfFight(combat: Combat.Implementation): Ruleset | undefined {
  const ruleset = rulesetOf(combat);
  return ruleset && rulesOf(ruleset);
}

export function combatAt(ref: string): Combat.Implementation | undefined {
  const [kind, id = ""] = ref.split(".");
  return kind === "Combat" ? game.combats.get(id) : undefined;
}

/** An encounter's numbers are places, not amounts, so changes set them outright. */
export async function writeClock(
  combat: Combat.Implementation,
  changes: Change[],
  marks: CommitMark[],
): Promise<void> {
  const before = encounterRecord(clockOf(combat));
  const known = changes.filter(
    ({ path: [field, id = ""] }) => field !== "seats" || before.seats?.[id],
  );
  const after = v.parse(
    recordSchema,
    known.reduce((record: unknown, { path, after }) => withValue(record, path, after), before),
  );

  const moved = Object.entries(after.seats)
    .filter(
      ([id, state]) => combat.combatants.has(id) && diff(before.seats?.[id], state).length > 0,
    )
    .map(([_id, { initiative, ...seat }]) => ({
      _id,
      initiative,
      flags: { [SYSTEM_ID]: { seat } },
    }));
  if (moved.length > 0) await combat.updateEmbeddedDocuments("Combatant", moved);

  const { round, phase, begun, furthest } = after;
  const index = combat.turns.findIndex(({ id }) => id === after.turn);
  const flags = { [SYSTEM_ID]: { clock: { phase, begun, furthest }, receipts: marks } };
  const turn = index < 0 ? null : index;
  const moves = turn !== null && (round !== before.round || after.turn !== before.turn);
  await combat.update({ round, turn, flags }, moves ? announce(combat, round, turn) : {});
}

/** Calls the hook that modules expect from the controls whose work the rules have taken over. Gives the update's options. */
function announce(combat: Combat.Implementation, round: number, turn: number): object {
  const isBack = round === combat.round ? turn < (combat.turn ?? 0) : round < combat.round;
  const delta = combat.round === 0 ? 0 : (round - combat.round) * CONFIG.time.roundTime;
  const options = { direction: isBack ? -1 : 1, worldTime: { delta } };
  const hook =
    combat.round === 0 ? "combatStart" : round === combat.round ? "combatTurn" : "combatRound";
  callOn(Hooks, "callAll", hook, combat, { round, turn }, options);
  return options;
}

const recordSchema = v.object({
  round: v.number(),
  phase: v.string(),
  begun: v.string(),
  furthest: v.string(),
  turn: v.nullable(v.string()),
  seats: v.record(
    v.string(),
    v.object({ ...seatSchema.entries, initiative: v.nullable(v.number()) }),
  ),
});
