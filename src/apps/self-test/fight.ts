import { type Card, readCard } from "../../play/cards.ts";
import { perform } from "../../play/perform.ts";
import { askReferee } from "../../play/requests.ts";
import { type Checks, expectSame, expectSoon, required, stored } from "./check.ts";
import { scratch, type Stage } from "./stage.ts";

/** A natural 1 misses whatever the bonus, and a 20 doubles the damage. */
const TRIES = 8;

const vitals = (token: TokenDocument.Implementation): unknown[] => [
  stored(token.actor, "system.hp.value"),
  stored(token.actor, "system.step"),
];

async function applied(card: Card | null): Promise<Card> {
  const made = required(card, "ChatMessage");
  const status = (): unknown => readCard(made)?.acts[0]?.status;
  if (status() === "held" || status() === "unapplied") await askReferee(made, { kind: "confirm" });
  await expectSoon(status, "applied");
  return made;
}

async function ordinaryHit({ hero, tokens }: Stage): Promise<Card> {
  const using = required(hero.items.contents[0]?.id, "Item");
  for (let tries = 1; ; tries++) {
    const card = await applied(
      await perform(hero, "attack", {
        using,
        targets: [tokens.target],
        dialog: false,
        secret: true,
      }),
    );
    const face = readCard(card)?.acts[0]?.rolls[0]?.faces[0];
    if ((face !== 1 && face !== 20) || tries === TRIES) return card;
    await askReferee(card, { kind: "undo" });
  }
}

/** A short fight, through the same calls as the buttons. Each check begins where the last left off. */
export const FIGHT: Checks = {
  async combat({ scene, tokens }) {
    const combat = await scratch(Combat.implementation, { name: undefined, scene: scene.id });
    const seats = [
      [tokens.target, 5],
      [tokens.hero, 20],
    ] as const;
    await combat.createEmbeddedDocuments(
      "Combatant",
      seats.map(([{ id, actorId }, initiative]) => ({
        sceneId: scene.id,
        tokenId: id,
        actorId,
        initiative,
      })),
    );
    const order = (): unknown[] => combat.turns.map(({ tokenId }) => tokenId);
    for (const [initiative, first] of [
      [30, tokens.target],
      [5, tokens.hero],
    ] as const) {
      const _id = combat.combatants.find(({ tokenId }) => tokenId === tokens.target.id)?.id;
      await combat.updateEmbeddedDocuments("Combatant", [{ _id, initiative }]);
      expectSame(order()[0], first.id);
    }
    await combat.startCombat();
    await expectSoon(() => [combat.round, combat.combatant?.tokenId], [1, tokens.hero.id]);
  },

  async attack(stage) {
    const { tokens, foe } = stage;
    const card = await ordinaryHit(stage);
    // 5 damage meets a threshold of 5.
    expectSame(
      [vitals(tokens.target), vitals(tokens.bystander), stored(foe, "system.hp.value")],
      [[35, 1], [40, 0], 40],
    );
    await expectSoon(() => tokens.target.actor?.statuses.size, 1);
    required((await card.renderHTML()).querySelector(".message-content .bb-act"), ".bb-act");

    await askReferee(card, { kind: "undo" });
    expectSame(vitals(tokens.target), [40, 0]);
    await expectSoon(() => tokens.target.actor?.statuses.size, 0);
  },

  async turn({ scene, tokens }) {
    const combat = required(
      game.combats.find((each) => each.scene === scene),
      "Combat",
    );
    await combat.nextTurn();
    await expectSoon(() => combat.combatant?.tokenId, tokens.target.id);
  },
};
