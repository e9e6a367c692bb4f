import { encounterOf } from "../../core/encounter.ts";
import type { Step } from "../../core/steps.ts";
import { text, UserError } from "../../core/text.ts";
import { isMove } from "../declaration.ts";
import { describeAll } from "../describe.ts";
import { isDeclaring, squadOf } from "../phases.ts";
import { addDeclaration, callDeclarer, finishDeclaring, useForce } from "../steps/declarations.ts";
import type { D6Action } from "../types.ts";
import { barToAttack } from "./attack.ts";
import { formFor, previewDeeds, timingViolations, unableViolations } from "./choices.ts";
import { deedFor, readOrders } from "./orders.ts";

/** A whole round's declaration in one form, for one character or for a group of copies. */
export const declare: D6Action = {
  icon: "fa-list-ol",
  shown: ({ ref }, { encounter }) => isDeclaring(encounterOf(encounter, ref)),
  asks: true,
  keepsTime: true,
  plan(intent, world) {
    const actor = world.actor(intent.actor);
    if (!isDeclaring(encounterOf(world.encounter, actor.ref)))
      throw new UserError("D6.Problem.notDeclaring");
    const form = formFor(intent.choices);
    const { declared, forcePoints, usingForce } = actor.system;
    const mates = squadOf(actor, world);
    const label = text("D6.Choice.wholeGroup", { count: mates.length });
    const squad = mates.length > 1 && form.switch("wholeGroup", true, { label }) ? mates : [actor];
    const soFar = text("D6.Choice.soFar", { deeds: describeAll(actor, declared, world) });
    const afresh = declared.length > 0 && form.switch("afresh", false, { note: soFar });
    const force = forcePoints > 0 && !usingForce && form.switch("forcePoint");
    const kept = afresh ? [] : declared;
    const orders = readOrders(form, actor, kept.length, squad.length > 1, world);

    const all = [...kept, ...orders.map(({ deed }) => deed)];
    const shown = all.find((deed) => !isMove(deed));
    const forceful = { ...actor, system: { ...actor.system, usingForce: usingForce || force } };
    const switchedOff = shown ? previewDeeds(form, forceful, all, shown) : [];
    const own = orders.map((each) => deedFor(actor, 0, each, world));
    const bars = own.flatMap(
      (deed, at) => barToAttack(actor, deed, [...kept, ...own.slice(0, at)], world) ?? [],
    );
    const steps = squad.flatMap((member, place): Step[] => [
      ...(force && member.system.forcePoints > 0 ? [useForce({ actor: member.ref })] : []),
      addDeclaration({
        actor: member.ref,
        afresh,
        deeds: orders.map((each) => ({ ...deedFor(member, place, each, world), switchedOff })),
      }),
      finishDeclaring({ actor: member.ref }),
    ]);
    return {
      title: text(squad.length > 1 ? "D6.Agenda.declareAll" : "D6.Action.declare", {
        count: squad.length,
      }),
      submit: "D6.Choice.submit",
      form,
      area: orders.find(({ area }) => area)?.area,
      violations: [
        ...unableViolations(actor),
        ...timingViolations(actor, world),
        ...(all.filter(isMove).length > 1 ? [text("D6.Objection.oneMove")] : []),
        ...bars,
      ],
      opening: { next: [...steps, callDeclarer({})] },
    };
  },
};
