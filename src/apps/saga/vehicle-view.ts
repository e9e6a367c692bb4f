import { actorAt } from "../../data/refs.ts";
import { CreatureModel, VehicleModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { actorStateOf } from "../../play/actors.ts";
import type { Ref } from "../../rules/core/intent.ts";
import type { Sum } from "../../rules/core/modifiers.ts";
import { text } from "../../rules/core/text.ts";
import { conditionName, type Creature } from "../../rules/saga/model/creature.ts";
import { crewModifier, sameStation } from "../../rules/saga/model/derive/crew.ts";
import { sum } from "../../rules/saga/model/modifiers.ts";
import { MOVEMENTS } from "../../rules/saga/model/terms.ts";
import { timedOf } from "../../rules/saga/model/timed.ts";
import type { VehicleParts } from "../../rules/saga/model/vehicle.ts";
import { roleName } from "../../rules/saga/vehicles/crew.ts";
import { bandName, bandOf, CHASE_BANDS, vehicleNotes } from "../../rules/saga/vehicles/pursuit.ts";
import { seatKey, stationsOf } from "../../rules/saga/vehicles/seats.ts";
import { type Candidate, candidates } from "../dialogs/candidates.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import type { ItemListView } from "../sheets/item-lists.ts";
import { bonusView, scoreView, type SumView } from "../sums.ts";
import { attackView, type AttackView } from "./attacks.ts";
import { gearView } from "./inventory.ts";
import { hazardsView, type HazardView, timedView, type TimedView } from "./timed.ts";
import { type StatView, statView, vitalsView } from "./vitals.ts";

const CHECKS = ["initiative", "pilot", "perception", "useComputer", "mechanics"] as const;

export interface VehicleView {
  counters?: [];
  conditions?: [];
  otherSpeeds?: SumView[];
  defenses?: StatView[];
  figures?: StatView[];
  summary?: string;
  levels?: SumView[];
  attacks?: AttackView[];
  checks?: { id: string; sum: SumView }[];
  state?: string[];
  chases?: ChaseView[];
  timed?: TimedView[];
  hazards?: HazardView[];
  seats?: SeatView[];
  candidates?: Candidate[];
  gear?: ItemListView[];
  details?: SectionView[];
}

export function vehicleView(model: VehicleModel, appId: string, editing: boolean): VehicleView {
  const { stored, stats } = model;
  const { vehicle } = stored;
  if (!vehicle) return {};
  const fields = new Fields(model, appId, ["SAGA.FieldOf.vehicle", "SAGA.Field"]);
  const stat = (id: string, sum: Sum): StatView => statView(fields, editing, id, sum);
  const [speed = sum([]), ...slower] = MOVEMENTS.values
    .map((each) => stats.speeds[each])
    .sort((a, b) => b.total - a.total);

  return {
    ...vitalsView(model, model, fields, editing),
    counters: [],
    conditions: [],
    otherSpeeds: slower[0]?.total
      ? MOVEMENTS.values
          .filter((each) => stats.speeds[each].total > 0)
          .map((each) => scoreView(`SAGA.Movement.${each}`, stats.speeds[each]))
      : [],
    defenses: [
      stat("reflex", stats.reflex),
      stat("fortitude", stats.fortitude),
      stat("threshold", stats.threshold),
    ],
    figures: [
      stat("flatFooted", stats.flatFooted),
      statView(fields, false, "speed", speed),
      stat("grapple", stats.grapple),
    ],
    summary: [
      localize(`SAGA.Size.${stored.size}`),
      localize(`SAGA.VehicleKind.${vehicle.kind}`),
      localize(`SAGA.VehicleScale.${vehicle.scale}`),
    ].join(" · "),
    levels: [scoreView("SAGA.Sheet.challengeLevel", stats.challengeLevel)],
    attacks: stats.attacks.map((attack) => attackView(model, appId, attack)),
    checks: CHECKS.map((id) => ({ id, sum: bonusView(`SAGA.Skill.${id}`, stats.skills[id]) })),
    state: vehicleNotes(actorStateOf(model)).map((each) => localize(each)),
    chases: chasesView(stored),
    timed: timedView(model),
    hazards: hazardsView(stored),
    seats: seatsView(model, vehicle),
    candidates: model.parent.pack
      ? []
      : candidates(model.ruleset).filter(({ ref }) => canCrew(ref)),
    gear: gearView(model, appId, editing),
    details: detailsOf(model, fields),
  };
}

function canCrew(ref: Ref): boolean {
  const actor = actorAt(ref);
  return (
    !!actor?.isOwner &&
    actor.system instanceof CreatureModel &&
    actor.system.stored.nature !== "object"
  );
}

export interface SeatView {
  key: string;
  label: string;
  seated: { actor: string; name: string; img: string | undefined | null; choices: string }[];
  standIn: string | false;
  open: boolean;
}

function seatsView({ gear, stats }: VehicleModel, { quality }: VehicleParts): SeatView[] {
  return stationsOf({ items: gear }).map((station) => {
    const seated = stats.crew.filter((each) => sameStation(each, station));
    const forMany = station.role === "passenger";
    return {
      key: seatKey(station),
      label: localize(station.label),
      seated: seated.map(({ actor, name }) => ({
        actor,
        name,
        img: actorAt(actor)?.img,
        choices: JSON.stringify({ rider: actor }),
      })),
      standIn: seated.length === 0 && !forMany && localize(crewModifier(quality, "check").label),
      open: seated.length === 0 || forMany,
    };
  });
}

export interface ChaseView {
  label: string;
  bands: { label: string; current: boolean }[];
}

function chasesView(stored: Creature): ChaseView[] {
  return timedOf(stored, "chasing", "chased").map((chase) => ({
    label: localize(`SAGA.Sheet.${chase.kind}`, { name: chase.source }),
    bands: CHASE_BANDS.values.map((band) => ({
      label: localize(bandName(band)),
      current: band === bandOf(chase),
    })),
  }));
}

function detailsOf({ stored }: VehicleModel, fields: Fields): SectionView[] {
  const parts = (...names: string[]): string[] => names.map((name) => `vehicle.${name}`);
  const scores = (["str", "dex", "int"] as const).map((id) =>
    fields.at(`abilities.${id}`, { label: localize(`SAGA.Ability.${id}`) }),
  );
  return [
    fields.section("SAGA.Section.hull", [
      ...parts("kind"),
      "size",
      ...(stored.size === "colossal" ? parts("hull") : []),
      ...scores,
      "dead",
    ]),
    fields.section("SAGA.Section.protection", [...parts("armor"), "reductions"]),
    fields.section("SAGA.Section.engines", [
      "speeds.land",
      "speeds.fly",
      "speeds.swim",
      ...parts("starshipSpeed", "topSpeed", "hyperdrive", "scale"),
      "moving",
    ]),
    fields.section(
      "SAGA.Section.complement",
      parts("quality", "crewSize", "passengers", "cover", "socket"),
    ),
    fields.section("SAGA.Section.worth", parts("challengeLevel", "cargo", "price", "usedPrice")),
  ];
}

export interface BerthView {
  ref: string;
  name: string;
  img: string;
  roles: string;
  tags: string[];
}

/** For an occupant's own sheet: the vehicle that they are in, and how it is doing. */
export function berthView({ stats: { crewPosition: berth } }: CreatureModel): BerthView | null {
  const model = berth && actorAt(berth.vehicle)?.system;
  if (!berth || !(model instanceof VehicleModel)) return null;
  const actorState = actorStateOf(model);
  const { hp, shield, step } = model.stored;
  const figures = [
    text("SAGA.Sheet.hull", hp),
    ...(shield.max > 0 ? [text("SAGA.Sheet.shields", shield)] : []),
    text("SAGA.Sheet.vehicleReflex", { total: model.stats.reflex.total }),
    ...(step > 0 ? [conditionName(model.stored)] : []),
  ];
  return {
    ref: actorState.ref,
    name: actorState.name,
    img: actorState.img,
    roles: [...new Set(berth.roles)].map((role) => localize(roleName(role))).join(", "),
    tags: [...figures, ...vehicleNotes(actorState)].map((each) => localize(each)),
  };
}
