import * as v from "valibot";
import { rollD20, type Rolling } from "./dice.ts";
import {
  type CombatantState,
  type Encounter,
  type InitiativeState,
  patchEncounter,
  requireEncounter,
  SURPRISE,
  turnsOf,
} from "./encounter.ts";
import { type Choices, choicesSchema } from "./intent.ts";
import { type Line, note, rollLine } from "./lines.ts";
import type { Outcome, RulesetTypes, World } from "./ruleset.ts";
import { declareStep, type Step, type StepOf } from "./steps.ts";
import { type Text, text, verbatim } from "./text.ts";
import type { InitiativeRoll, TurnRules } from "./turn-rules.ts";

type Seats = Record<string, Partial<InitiativeState>>;

export function nameOfTurn(
  [first, ...rest]: [CombatantState, ...CombatantState[]],
  world: World,
): Text | null {
  const [shown, ...company] = [first, ...rest]
    .map(({ actor }) => world.actor(actor))
    .filter(({ hidden }) => !hidden);
  if (!shown) return null;
  return company.length > 0 ? text("BB.Turn.group", { name: shown.name }) : verbatim(shown.name);
}

export function setAll(seats: CombatantState[], state: Partial<InitiativeState>): Seats {
  return Object.fromEntries(seats.map(({ id }) => [id, state]));
}

export const rollForOrder = declareStep("initiative", {
  seats: v.array(v.string()),
  /** Those of the card, if its buttons may change the rolls. */
  choices: v.optional(choicesSchema),
});

/** One check for each of these seats, or for its whole group at the group's lowest modifier. */
export function* runRollForOrder<T extends RulesetTypes>(
  rules: TurnRules<T>,
  step: StepOf<typeof rollForOrder>,
  world: World<T>,
): Rolling<Outcome<T>> {
  const encounter = requireEncounter(world);
  const lines: Line[] = [];
  const seats: Seats = {};
  const rolls: InitiativeRoll<T>[] = [];
  for (const turn of turnsOf(encounter).filter((each) =>
    each.some(({ id }) => step.seats.includes(id)),
  )) {
    const [seat, ...group] = turn;
    const { id, actor } = seat;
    const { bonus, tieBreak } = turn
      .map((each) => rules.initiative(world.actor(each.actor)))
      .reduce((lowest, each) => (each.bonus.total < lowest.bonus.total ? each : lowest));
    const roll: InitiativeRoll<T> =
      rules.rollInitiative && group.length === 0
        ? yield* rules.rollInitiative(seat, step.choices, world)
        : { die: yield* rollD20(id, actor) };
    const { die } = roll;
    rolls.push(roll);
    Object.assign(seats, setAll(turn, { initiative: die.total + bonus.total, rank: tieBreak }));
    const name = nameOfTurn(turn, world);
    if (name) lines.push(rollLine(actor, name, die, bonus), ...(roll.lines ?? []));
  }

  // Ties go to the higher rank, and then to a roll-off.
  const rolled = turnsOf(patchEncounter(encounter, { seats })).filter(
    ([first]) => first.initiative !== null,
  );
  for (const tied of ties(rolled, ([first]) => `${first.initiative} ${Math.floor(first.rank)}`)) {
    if (tied.some(([{ id }]) => id in seats)) yield* rollOff(tied, 1);
  }
  return {
    lines,
    encounter: { seats },
    buttons: rolls.flatMap(({ buttons = [] }) => buttons),
    next: rolls.flatMap(({ next = [] }) => next),
  };

  function* rollOff(tied: [CombatantState, ...CombatantState[]][], depth: number): Rolling<void> {
    const faces = new Map<CombatantState[], number>();
    for (const turn of tied) {
      const [{ id, actor, initiative, rank }] = turn;
      const { total } = yield* rollD20(`${id}-off${depth}-`, actor);
      const above = depth === 1 ? Math.floor(rank) : (seats[id]?.rank ?? 0);
      faces.set(turn, total);
      Object.assign(seats, setAll(turn, { initiative, rank: above + total / 100 ** depth }));
      const name = nameOfTurn(turn, world);
      if (name) lines.push(note(text("BB.Turn.rollOff", { name, total })));
    }
    for (const again of ties(tied, (turn) => String(faces.get(turn))))
      yield* rollOff(again, depth + 1);
  }
}

function ties<T>(all: T[], keyOf: (each: T) => string): T[][] {
  const keys = [...new Set(all.map(keyOf))];
  return keys
    .map((key) => all.filter((each) => keyOf(each) === key))
    .filter(({ length }) => length > 1);
}

/** The steps that roll for whoever should have a place in the order by now and has none. */
export function rollForLatecomers(encounter: Encounter, choices?: Choices): Step[] {
  const due = encounter.seats.filter(
    (seat) => seat.initiative === null && takesPart(seat, encounter),
  );
  return due.length > 0
    ? [rollForOrder({ seats: due.map(({ id }) => id), ...(choices && { choices }) })]
    : [];
}

export function takesPart({ aware }: CombatantState, { phase }: Encounter): boolean {
  return aware || phase !== SURPRISE;
}
