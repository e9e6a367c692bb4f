import { writeAll } from "../../host/documents.ts";
import { localize } from "../../host/localize.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { readCard } from "../../play/cards.ts";
import { valueAt } from "../../rules/core/changes.ts";
import { required } from "./check.ts";

export const SQUARE = 100;

/** Everything that the self-test makes has this flag, so that what a broken run left can be found. */
const FLAGS = { [SYSTEM_ID]: { selfTest: true } };

/** A scene of its own with a hero, and two unlinked tokens of one foe. They are Saga's, which any world can run. */
export interface Stage {
  scene: Scene.Implementation;
  hero: Actor.Implementation;
  foe: Actor.Implementation;
  tokens: Record<"hero" | "target" | "bystander", TokenDocument.Implementation>;
}

/** Creates a world document from plain data, which the type definitions would want to know in full. */
export async function scratch<T extends object>(
  kind: abstract new (...args: never[]) => T,
  data: object,
): Promise<T> {
  const [made] = await writeAll(kind, "createDocuments", [
    { name: localize("BB.SelfTest.name"), ...data, flags: FLAGS },
  ]);
  return required(made instanceof kind ? made : null, kind.name);
}

export async function setStage(): Promise<Stage> {
  const pistol = {
    name: localize("BB.SelfTest.name"),
    type: "weapon",
    system: { damage: "5", overrides: { attack: 50 } },
  };
  const hero = await scratch(Actor.implementation, { type: "character", items: [pistol] });
  const foe = await scratch(Actor.implementation, {
    type: "npc",
    system: { hp: { value: 40, max: 40 }, overrides: { threshold: 5 } },
  });
  const scene = await scratch(Scene, {
    width: 10 * SQUARE,
    height: 10 * SQUARE,
    grid: { type: 1, size: SQUARE },
  });
  const place = async (
    actor: Actor.Implementation,
    column: number,
    row: number,
  ): Promise<TokenDocument.Implementation> => {
    const { sceneX, sceneY } = scene.dimensions;
    const token = await actor.getTokenDocument({
      x: sceneX + column * SQUARE,
      y: sceneY + row * SQUARE,
    });
    return required((await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0], "Token");
  };
  return {
    scene,
    hero,
    foe,
    tokens: {
      hero: await place(hero, 1, 1),
      target: await place(foe, 5, 1),
      bystander: await place(foe, 5, 6),
    },
  };
}

function isScratch({ _source }: { _source: object }): boolean {
  return valueAt(_source, ["flags", SYSTEM_ID, "selfTest"]) === true;
}

export function leftovers(): { delete(): Promise<unknown> }[] {
  const [actors, scenes] = [game.actors.filter(isScratch), game.scenes.filter(isScratch)];
  const homes = [...actors, ...scenes].map(({ uuid }) => uuid);
  const cards = game.messages.filter(
    (card) =>
      isScratch(card) ||
      !!readCard(card)?.acts.some(({ intent }) =>
        homes.some((home) => intent.actor.startsWith(home)),
      ),
  );
  return [
    ...cards,
    ...game.combats.filter(isScratch),
    ...scenes,
    ...game.items.filter(isScratch),
    ...actors,
  ];
}

export async function clearStage(): Promise<void> {
  for (const document of leftovers()) await document.delete();
}
