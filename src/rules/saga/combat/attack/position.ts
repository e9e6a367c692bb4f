import { type ActionForm, labelled } from "../../../core/action-form.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { squaresTo } from "../../../core/on-map.ts";
import type { ValueOf } from "../../../core/schema.ts";
import { type Text, text } from "../../../core/text.ts";
import { reachDistance } from "../../../grid/distance.ts";
import { type Creature, isHelpless } from "../../model/creature.ts";
import { ignoredBy, ignores, lessened } from "../../model/derive/adjustments.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { allOn } from "../../model/derive/timed-modifiers.ts";
import { type Fact, factsWhere } from "../../model/facts.ts";
import { modifier } from "../../model/modifiers.ts";
import type { CoverGrade } from "../../model/policy.ts";
import { timedOf } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { amend, collect } from "../events.ts";
import { farthest, type Range, rangeModifier } from "../map/ranges.ts";
import { flankingOn, meleeAround, reachWith } from "../map/reach.ts";
import { Readings } from "../map/readings.ts";
import { concealmentAt, concealmentFor, CONCEALMENTS, coverFrom } from "../map/sight.ts";
import { factsAbout, occasionAgainst, readClose } from "./facts.ts";

export const FLANKING = 2;
const COVER_BONUS = { none: 0, partial: 2, cover: 5, improved: 10, total: 10 };
const CONCEALMENT_PENALTY = { none: 0, concealed: -2, total: -5 };

/** What bears on the target's defense. */
export interface Shelter {
  cover: CoverGrade;
  unaware: boolean;
  aimed: boolean;
  /** What features add that counts as cover. */
  moreCover?: Modifier[];
}

/** What bears on the attack roll. */
export interface Approach {
  /** Null in melee. */
  range: Range | null;
  concealment: ValueOf<typeof CONCEALMENTS>;
  flanking: boolean;
  intoMelee: boolean;
}

/** Where attacker and target stand towards each other. */
export interface Position extends Shelter, Approach {
  outOfReach: boolean;
  sameSquare: boolean;
  close: boolean;
  /** The attacker guessed at an unseen target's square, and guessed wrong. */
  emptySquare: boolean;
  /** What the map said and the user let stand, for the card. */
  notes: Text[];
}

const UNREAD = { value: false };

export function readPosition(
  form: ActionForm,
  attack: Attack,
  attacker: SagaActor,
  target: SagaActor | null,
  world: SagaWorld,
): Position {
  const { melee } = attack;
  const read = new Readings(form);
  const apart =
    attacker.space && target?.space ? reachDistance(attacker.space, target.space) : null;
  const squares = target && squaresTo(attacker, target, world);
  const range = melee
    ? null
    : read.range(attack, squares, amend("rangeBand", { attacker, target, world }, null));
  const covered =
    target &&
    coverFrom(
      attacker.space,
      target,
      {
        attacker: attacker.ref,
        melee,
        pastCreatures: !melee && ignores(attacker.stats, "softCover", attack),
      },
      world,
    );
  const cover = read.pick(
    "cover",
    labelled(world.settings.policy.covers),
    covered ?? { value: "none" },
  );
  const concealment = concealmentFor(
    target,
    read.pick(
      "concealment",
      labelled(CONCEALMENTS),
      target && isUnseen(target, attacker, world)
        ? { value: "total" }
        : concealmentAt(attacker, target?.space ?? null, melee, world),
    ),
  );
  const aiming = isAimingAt(attacker.system, target?.ref ?? null) && concealment !== "total";
  if (world.measure && target) read.notes.push(text("SAGA.Line.noSquares"));

  return {
    range,
    cover,
    concealment,
    flanking:
      melee && read.switch("flanking", target ? flankingOn(attacker, target, world) : UNREAD),
    intoMelee:
      !melee && read.switch("intoMelee", target ? meleeAround(attacker, target, world) : UNREAD),
    moreCover: target ? collect("moreCover", { target, form, world }) : [],
    unaware: form.switch("unaware", !!target && isUnseen(attacker, target, world)),
    aimed: !melee && form.switch("aimed", aiming),
    outOfReach:
      melee &&
      !form.switch("inReach", apart === null || apart <= reachWith(attacker, attack), {
        folded: true,
      }),
    sameSquare: !melee && apart === 0 && !attacker.carried && !attack.weapon.mount,
    close: melee || readClose(form, attacker, squares, range),
    emptySquare: concealment === "total" && form.switch("emptySquare"),
    notes: read.notes,
  };
}

/** What is true of an attack because of where it is made from. */
export function positionFacts(position: Partial<Position>, target: SagaActor | null): Fact[] {
  const { range, concealment, flanking, intoMelee, unaware = false, close, aimed } = position;
  return [
    ...(target ? factsAbout(target, unaware) : factsWhere({ deniedDexterity: unaware })),
    ...factsWhere({
      "target:flanked": flanking && !(target && ignores(target.stats, "flanked")),
      pointBlank: range === "pointBlank",
      totalConcealment: concealment === "total",
      intoMelee,
      close,
      aimed,
    }),
  ];
}

/** What range, sight, posture and the target's own effects add to an attack roll. */
export function positionModifiers(
  { range, concealment, flanking, intoMelee }: Approach,
  attack: Attack,
  attacker: SagaActor,
  target: SagaActor | null,
): Modifier[] {
  const own = [
    rangeModifier(range ?? "pointBlank", attack, attacker),
    modifier("concealment", CONCEALMENT_PENALTY[concealment]),
    {
      ...modifier("flanking", flanking ? FLANKING : 0),
      inactive: target ? ignoredBy(target.stats, "flanked") : undefined,
    },
    modifier("intoMelee", intoMelee ? -5 : 0),
  ];
  const imposed = target
    ? allOn(
        target.system,
        target.stats,
        "foeAttack",
        occasionAgainst(target, attacker, attack.facts),
      ).terms
    : [];
  return [
    ...[...own, ...postureModifiers(attack, attacker, target)].map((each) =>
      lessened(each, attacker.stats, attack),
    ),
    ...imposed.map((each) => ({ ...each, id: `target-${each.id}` })),
  ];
}

export function postureModifiers(
  { melee }: Pick<Attack, "melee">,
  attacker: SagaActor,
  target: SagaActor | null,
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

export function coverBonuses({ cover, aimed, moreCover = [] }: Shelter): Modifier[] {
  const bonuses = [
    modifier(
      cover === "cover" || cover === "partial" ? "cover" : "improvedCover",
      COVER_BONUS[cover],
      "cover",
    ),
    ...moreCover,
  ];
  const inactive = aimed && cover !== "total" ? text("SAGA.Omitted.aimed") : undefined;
  return bonuses.map((bonus) => ({ ...bonus, inactive }));
}

function isAimingAt(creature: Creature, target: Ref | null): boolean {
  return timedOf(creature, "aiming").some(({ other }) => other === "" || other === target);
}

export function positionViolations(
  position: Partial<Position>,
  attack: Attack,
  name: Text | string,
): Text[] {
  const violations: Text[] = [];
  if (position.range === "beyond") {
    violations.push(text("SAGA.Objection.outOfRange", { name, squares: farthest(attack) }));
  }
  if (position.cover === "total") violations.push(text("SAGA.Objection.totalCover", { name }));
  if (position.outOfReach) violations.push(text("SAGA.Objection.outOfReach", { name }));
  if (position.sameSquare) violations.push(text("SAGA.Objection.sameSquare", { name }));
  return violations;
}

export function isUnseen(hider: SagaActor, seeker: SagaActor, world: SagaWorld): boolean {
  return amend("isUnseen", { hider, seeker, world }, false);
}
