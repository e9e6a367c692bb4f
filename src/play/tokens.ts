import { ActorModel } from "../data/actor-model.ts";
import { tokensOf } from "../data/refs.ts";
import { SIGHTS, sightDue, type Sight } from "../host/sight.ts";
import type { Vision } from "../rules/grid/concealment.ts";

type TokenDefaults = foundry.data.PrototypeToken.UpdateData;

/** A hero is one person wherever their token is; each token of an NPC is another of its kind. */
export function tokenDefaults(model: ActorModel): TokenDefaults {
  const { ruleset, stored, parent } = model;
  const { TOKEN_DISPLAY_MODES: SHOWN, TOKEN_DISPOSITIONS: SIDE } = CONST;
  const { hero = false, inanimate = false } = ruleset.actorTypes[parent.type] ?? {};
  const [first = null, second = null] = ruleset.pools;
  const space = ruleset.space(stored);
  return {
    actorLink: hero,
    appendNumber: !hero && !inanimate,
    disposition: hero ? SIDE.FRIENDLY : inanimate ? SIDE.NEUTRAL : SIDE.HOSTILE,
    sight: { enabled: hero, ...SIGHTS[visionOf(model)] },
    lockRotation: true,
    displayName: SHOWN.HOVER,
    displayBars: hero ? SHOWN.ALWAYS : SHOWN.OWNER,
    bar1: { attribute: first },
    bar2: { attribute: second },
    width: space,
    height: space,
  };
}

export async function resizeTokens({ ruleset, stored, parent: actor }: ActorModel): Promise<void> {
  const size = { width: ruleset.space(stored), height: ruleset.space(stored) };
  if (!actor.token) await actor.update({ prototypeToken: size });
  await Promise.all(tokensOf(actor).map((token) => token.update(size)));
}

export function visionOf({ ruleset, ownStats, stored }: ActorModel): Vision {
  return ruleset.visionOf(ownStats, stored);
}

function sightDueTo({ actor, _source }: TokenDocument.Implementation): Sight | null {
  return actor?.system instanceof ActorModel
    ? sightDue(_source.sight, visionOf(actor.system))
    : null;
}

export async function followVision(
  token: TokenDocument.Implementation,
  options: object = {},
): Promise<void> {
  const sight = sightDueTo(token);
  if (sight) await token.update({ sight }, options);
}

export async function refitSight(model: ActorModel): Promise<void> {
  const { parent: actor } = model;
  const sight = !actor.token && sightDue(actor._source.prototypeToken.sight, visionOf(model));
  if (sight) await actor.update({ prototypeToken: { sight } });
  const placed = actor
    .getDependentTokens()
    .filter((token) => token.parent?.tokens.get(token.id ?? "") === token);
  await Promise.all(placed.map((token) => followVision(token)));
}

/** A token that is placed sees as its actor does now, whatever its prototype says. */
export function giveNewTokensSight(): void {
  Hooks.on("preCreateToken", (token) => {
    const sight = sightDueTo(token);
    if (sight) token.updateSource({ sight });
  });
}
