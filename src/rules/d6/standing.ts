/** A character's row in the tracker: their state, and what they have declared and not yet done. */
export function standing(fighter: D6Fighter, world: D6World): Standing {
  const { system, stats } = fighter;
  const state = conditionsOf(fighter).map((id) => text(`D6.Condition.${id}`));
  const done = world.clock ? Math.max(0, segmentOf(world.clock) - 1) : 0;
  const ahead = canAct(system) ? system.declared.slice(done) : [];
  const lost = stats.actionPenalty + Number(system.declared.some(({ kind }) => kind === "run"));
  const penalty = lost > 0 && canAct(system) ? [verbatim(signedCode(-lost * DIE))] : [];
  return {
    budget: [],
    notes: [...state, ...ahead.map((deed) => describe(fighter, deed, world)), ...penalty],
  };
}

/** Where the round has got to, and the button that takes it on. */
export function agenda(world: D6World): Agenda {
  const clock = clockIn(world);
  const using = turnKey(clock);
  if (isDeclaring(clock)) {
    const [actor] = declarers(world);
    const heading = text("D6.Agenda.declaring");
    if (!actor) return { heading, buttons: [] };
    const count = squadOf(actor, world).length;
    const label = text(count > 1 ? "D6.Agenda.declareAll" : "D6.Agenda.declare", { name: actor.name, count });
    const done = text(actor.system.declared.length > 0 ? "D6.Agenda.done" : "D6.Agenda.pass");
    return {
      heading,
      buttons: [
        { actor: actor.ref, action: "declare", using: "", label },
        { actor: actor.ref, action: "endTurn", using, label: done },
      ],
    };
  }

  const segment = segmentOf(clock);
  if (isRolling(clock)) return { heading: text("D6.Agenda.rolling", { segment }), buttons: [] };
  const last = Math.max(segment, ...stillActing(world).map(({ system }) => system.declared.length));
  // The card needs an actor. An NPC is best, since a hero's offers would count as the GM's own.
  const seat = clock.seats.find(({ actor }) => !world.fighter(actor).hero) ?? clock.seats[0];
  const resolve = { actor: seat?.actor ?? "", action: "resolveSegment", using };
  return {
    heading: text("D6.Agenda.segment", { segment, last }),
    buttons: [
      { ...resolve, label: text("D6.Agenda.resolve", { segment }) },
      { ...resolve, label: text("D6.Agenda.adjust"), dialog: true },
    ],
  };
}
