import { ActorModel } from "../../data/actor-model.ts";
import { actorAt, nameOf, refOf } from "../../data/refs.ts";
import { selectedTokens } from "../../host/canvas.ts";
import { fighterOf } from "../../play/actors.ts";
import { clockOf } from "../../play/clock.ts";
import { intentFor, post } from "../../play/perform.ts";
import { worldOf } from "../../play/snapshot.ts";
import { currentTargets } from "../../play/targets.ts";
import { acting } from "../../rules/core/clock.ts";
import type { Ref } from "../../rules/core/intent.ts";
import { isRecord } from "../../rules/core/records.ts";
import { areFoes } from "../../rules/core/sides.ts";
import { Problem } from "../../rules/core/text.ts";
import { buttonsOf, buttonView } from "../buttons.ts";
import { byName } from "../sorting.ts";
import { template } from "../templates.ts";
import { candidates } from "./candidates.ts";

const { DialogV2 } = foundry.applications.api;

/** The selected tokens or, with none selected, whoever's turn it is. */
function attackers(combat: Combat.Implementation | null): ActorModel[] {
  const selected = selectedTokens().map(({ actor }) => actor);
  const current = combat ? acting(clockOf(combat)).map(({ actor }) => actorAt(actor)) : [];
  const actors = new Set(selected.length > 1 || current.length === 0 ? selected : current);
  return [...actors]
    .map((actor) => actor?.system)
    .filter((model) => model instanceof ActorModel)
    .filter((model) => !model.ruleset.isDefeated(fighterOf(model)))
    .sort((a, b) => byName({ name: nameOf(a.parent) }, { name: nameOf(b.parent) }));
}

/** The user's targets or, with none, every foe who is still in the fight. */
function likelyTargets(attacker: ActorModel): Ref[] {
  const targeted = currentTargets().map(refOf);
  if (targeted.length > 0) return targeted;
  const world = worldOf(attacker);
  const foes = world
    .roster()
    .map((ref) => world.fighter(ref))
    .filter((other) => areFoes(fighterOf(attacker), other));
  return foes.filter((foe) => !attacker.ruleset.isDefeated(foe)).map(({ ref }) => ref);
}

/** Several attack at once, on one card. The targets are dealt out among them, and can be changed. */
export async function groupAttack(combat: Combat.Implementation | null): Promise<void> {
  const models = attackers(combat);
  const [leader] = models;
  if (!leader) throw new Problem("BB.Problem.noAttackers");
  const [likely, all] = [likelyTargets(leader), candidates(leader.ruleset)];
  const rows = models.map((model, index) => ({
    index,
    name: nameOf(model.parent),
    weapons: buttonsOf(model)
      .filter(({ place }) => place === "hud")
      .map(buttonView),
    targets: all.map((each) => ({ ...each, selected: each.ref === likely[index % likely.length] })),
  }));

  const picked: unknown = await DialogV2.input({
    classes: ["bb", "bb-dialog"],
    position: { width: 480 },
    window: { title: "BB.Tracker.volley" },
    content: await foundry.applications.handlebars.renderTemplate(template("group-attack"), {
      rows,
    }),
    ok: { label: "BB.Tracker.fire" },
  });
  if (!isRecord(picked)) return;
  const [first, ...rest] = models.flatMap(({ parent }, index) => {
    const target = actorAt(String(picked[`target${index}`]));
    const using = String(picked[`weapon${index}`]);
    return target ? [intentFor(parent, "attack", { using, targets: [target] })] : [];
  });
  if (first) await post([first, ...rest]);
}
