import { DIE, signedCode } from "../core/die-codes.ts";
import { requireEncounter, turnKey } from "../core/encounter.ts";
import type { TrackerHeader, TrackerRow } from "../core/ruleset.ts";
import { text, verbatim } from "../core/text.ts";
import { canAct } from "./character.ts";
import { conditionsOf } from "./conditions.ts";
import { describeDeed } from "./describe.ts";
import { declarers, isDeclaring, isRolling, segmentOf, squadOf, stillActing } from "./phases.ts";
import type { D6Actor, D6World } from "./types.ts";

/** A character's row in the tracker: their state, and what they have declared and not yet done. */
export function trackerRow(actor: D6Actor, world: D6World): TrackerRow {
  const { system, stats } = actor;
  const state = conditionsOf(actor).map((id) => text(`D6.Condition.${id}`));
  const done = world.encounter ? Math.max(0, segmentOf(world.encounter) - 1) : 0;
  const ahead = canAct(system) ? system.declared.slice(done) : [];
  const lost = stats.actionPenalty + Number(system.declared.some(({ kind }) => kind === "run"));
  const penalty =
    lost > 0 && canAct(system) ? [text("D6.Deed.penalty", { code: signedCode(-lost * DIE) })] : [];
  return {
    budget: [],
    place: { label: text("D6.Agenda.perception"), value: verbatim(system.attributes.perception) },
    notes: [...state, ...ahead.map((deed) => describeDeed(actor, deed, world)), ...penalty],
  };
}

/** Where the round has got to, and the button that takes it on. */
export function trackerHeader(world: D6World): TrackerHeader {
  const encounter = requireEncounter(world);
  const using = turnKey(encounter);
  if (isDeclaring(encounter)) {
    const [actor] = declarers(world);
    const heading = text("D6.Agenda.declaring");
    if (!actor) return { heading, buttons: [] };
    const count = squadOf(actor, world).length;
    const label = text(count > 1 ? "D6.Agenda.declareAll" : "D6.Agenda.declare", {
      name: actor.name,
      count,
    });
    const done = text(actor.system.declared.length > 0 ? "D6.Agenda.done" : "D6.Agenda.pass");
    return {
      heading,
      buttons: [
        { actor: actor.ref, action: "declare", using: "", label },
        { actor: actor.ref, action: "endTurn", using, label: done },
      ],
    };
  }

  const segment = segmentOf(encounter);
  if (isRolling(encounter)) return { heading: text("D6.Agenda.rolling", { segment }), buttons: [] };
  const last = Math.max(segment, ...stillActing(world).map(({ system }) => system.declared.length));
  // The card needs an actor. A hero's offers would count as the GM's own, and a hidden one's cards are secret.
  const seen = encounter.seats
    .map(({ actor }) => world.actor(actor))
    .filter(({ hidden }) => !hidden);
  const bearer = seen.find(({ hero }) => !hero) ?? seen[0];
  const resolve = {
    actor: bearer?.ref ?? encounter.seats[0]?.actor ?? "",
    action: "resolveSegment",
    using,
  };
  return {
    heading: text("D6.Agenda.segment", { segment, last }),
    buttons: [
      { ...resolve, label: text("D6.Agenda.resolve", { segment }) },
      { ...resolve, label: text("D6.Agenda.adjust"), dialog: true },
    ],
  };
}
