import type { Ref } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { labelled, type Panel } from "../../core/panel.ts";
import { options } from "../../core/schema.ts";
import { text, type Text } from "../../core/text.ts";
import { isHelpless, type Creature } from "../creature.ts";
import type { Attack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { modifier } from "../modifiers.ts";
import type { ValueOf } from "../terms.ts";
import { timedOf } from "../timed.ts";
import type { SagaFighter } from "../types.ts";
import { farthest, RANGE_PENALTIES, rangeOptions, type Range } from "./ranges.ts";

const COVERS = options("SAGA.Cover", ["none", "cover", "improved", "total"]);
const CONCEALMENTS = options("SAGA.Concealment", ["none", "concealed", "total"]);

const COVER_BONUS = { none: 0, cover: 5, improved: 10, total: 10 };
const CONCEALMENT_PENALTY = { none: 0, concealed: -2, total: -5 };

/** Where attacker and target stand towards each other. */
export interface Position {
  /** Null in melee. */
  range: Range | null;
  cover: ValueOf<typeof COVERS>;
  concealment: ValueOf<typeof CONCEALMENTS>;
  flanking: boolean;
  intoMelee: boolean;
  unaware: boolean;
  aimed: boolean;
}

export function readPosition(
  panel: Panel,
  attack: Attack,
  attacker: SagaFighter,
  target: Ref | null,
): Position {
  const { melee } = attack;
  return {
    range: melee ? null : panel.pick("range", rangeOptions(attack), "pointBlank"),
    cover: panel.pick("cover", labelled(COVERS), "none"),
    concealment: panel.pick("concealment", labelled(CONCEALMENTS), "none"),
    flanking: melee && panel.switch("flanking"),
    intoMelee: !melee && panel.switch("intoMelee"),
    unaware: panel.switch("unaware"),
    aimed: !melee && panel.switch("aimed", isAimingAt(attacker.system, target)),
  };
}

export function positionModifiers(position: Position, attacker: SagaFighter): Modifier[] {
  const { range, concealment, flanking, intoMelee } = position;
  const precise = hasTrait(attacker.stats, "preciseShot");
  return [
    modifier(`${range ?? "pointBlank"}Range`, range ? RANGE_PENALTIES[range] : 0),
    modifier("concealment", CONCEALMENT_PENALTY[concealment]),
    modifier("flanking", flanking ? 2 : 0),
    {
      ...modifier("intoMelee", intoMelee ? -5 : 0),
      inactive: precise ? text("SAGA.Trait.preciseShot") : undefined,
    },
  ];
}

export function postureModifiers(
  { melee }: Attack,
  attacker: SagaFighter,
  target: SagaFighter | null,
): Modifier[] {
  const prone = target?.system.prone ?? false;
  const helpless = target !== null && isHelpless(target.system);
  if (!melee) return [modifier("targetProne", prone ? -5 : 0)];
  // A target that is both gives the +5 once: they share a type.
  const exposed = { type: "exposed" };
  return [
    modifier("attackerProne", attacker.system.prone ? -5 : 0),
    { ...modifier("targetHelpless", helpless ? 5 : 0), ...exposed },
    { ...modifier("targetProne", prone ? 5 : 0), ...exposed },
  ];
}

export function coverBonus({ cover, aimed }: Position): Modifier {
  const bonus = modifier(
    cover === "cover" ? "cover" : "improvedCover",
    COVER_BONUS[cover],
    "cover",
  );
  return aimed && cover !== "total" ? { ...bonus, inactive: text("SAGA.Omitted.aimed") } : bonus;
}

function isAimingAt(creature: Creature, target: Ref | null): boolean {
  return timedOf(creature, "aiming").some(({ other }) => other === "" || other === target);
}

export function positionObjections(
  position: Position,
  attack: Attack,
  name: Text | string,
): Text[] {
  const objections: Text[] = [];
  if (position.range === "beyond") {
    objections.push(text("SAGA.Objection.outOfRange", { name, squares: farthest(attack) }));
  }
  if (position.cover === "total") objections.push(text("SAGA.Objection.totalCover", { name }));
  return objections;
}
