// What the benchmark does inside a tab of the practice table, as a macro would.

const token = (name) => game.scenes.active.tokens.getName(name);
const sheet = () => token("Scoundrel").actor.sheet;
const frame = () => new Promise(requestAnimationFrame);
const isApplied = (card) => card.system.read().acts.every(({ status }) => status === "applied");
const STURDY = { hp: { value: 9999, max: 9999 }, overrides: { reflex: 10, threshold: 99 } };

/** Long enough that the next click is not taken for a double one, and that late writes have come. */
const rest = () => new Promise((resolve) => setTimeout(resolve, 700));

function hook(name, test = () => true) {
  return new Promise((resolve) => {
    const id = Hooks.on(name, (...args) => test(...args) && resolve(Hooks.off(name, id)));
  });
}

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function countOf(hooks, work) {
  let count = 0;
  for (const name of hooks) Hooks.on(name, () => count++);
  await work();
  await rest();
  return count;
}

const bytesIn = (text) => new Blob([text]).size;
let sent = 0;
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  sent += bytesIn(data);
  send.call(this, data);
};

globalThis.bench = {
  async setUp() {
    await game.settings.set("blaster-blade", "showFoeNumbers", true);
    // The same hero attacks again and again in one turn.
    await game.settings.set("blaster-blade", "ruleBreaking", "allow");
    await game.scenes.active.setFlag("blaster-blade", "theatre", true);
    await token("Officer").actor.update({ system: STURDY });
    const { combat } = game;
    await combat.updateEmbeddedDocuments(
      "Combatant",
      combat.combatants.map(({ id, name }) => ({
        _id: id,
        initiative: name === "Scoundrel" ? 20 : 1,
      })),
    );
    await combat.startCombat();
  },

  async takeAim() {
    // Every attack hits, and none is critical.
    foundry.dice.terms.Die.prototype.randomFace = function () {
      return this.faces - 1;
    };
    canvas.tokens.setTargets([token("Officer").id]);
    await sheet().render({ force: true });
  },

  async attack(until) {
    await rest();
    const applied = hook("updateChatMessage", isApplied);
    const shown = hook("updateActor", (actor) => actor === token("Officer").actor).then(frame);
    const time = await timeOf(() => {
      sheet().element.querySelector(".bb-fire").click();
      return until === "shown" ? shown : applied;
    });
    await applied;
    return time;
  },

  bareWrite: () => timeOf(() => game.user.setFlag("blaster-blade", "bench", performance.now())),

  writesOfAttack() {
    const documents = ["Actor", "Item", "ChatMessage", "Combat", "Combatant", "Token", "Setting"];
    const hooks = documents.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
    return countOf(hooks, () => this.attack("applied"));
  },

  rendersOfEdit() {
    return countOf([`render${sheet().constructor.name}`], async () => {
      const updated = hook("updateActor");
      const input = sheet().element.querySelector('input[data-pool="hp"]');
      input.value = "-3";
      input.dispatchEvent(new Event("change", { bubbles: true }));
      await updated;
    });
  },

  async crowd(count) {
    const model = token("Trooper 1");
    await game.actors.get(model.actorId).update({ system: STURDY });
    const tokens = Array.from({ length: count }, (_, index) => ({
      ...model.toObject(),
      name: `Crowd ${index}`,
    }));
    await game.scenes.active.createEmbeddedDocuments("Token", tokens);
    const system = { damage: "4d6", area: "burst" };
    await token("Scoundrel").actor.createEmbeddedDocuments("Item", [
      { name: "Bomb", type: "weapon", system },
    ]);
  },

  async blast(count) {
    await rest();
    const targets = Array.from({ length: count }, (_, index) => token(`Crowd ${index}`));
    return timeOf(async () => {
      const card = await token("Scoundrel")
        .actor.items.getName("Bomb")
        .attack({ targets, dialog: false });
      if (!isApplied(card)) throw new Error("The blast was not applied.");
    });
  },

  /** Laying out a log of thousands would take most of the time. */
  hideLog: () => void (document.getElementById("chat").style.display = "none"),

  bytesSent: () => rest().then(() => sent),

  bytesOfLastCard: () => bytesIn(JSON.stringify(game.messages.contents.at(-1).toObject())),

  /** Leaves the Scoundrel alone in the tracker, with shots enough, so that every turn is theirs. */
  async duel() {
    const others = game.combat.combatants.filter(({ name }) => name !== "Scoundrel");
    await game.combat.deleteEmbeddedDocuments(
      "Combatant",
      others.map(({ id }) => id),
    );
    const pistol = token("Scoundrel").actor.items.getName("Blaster pistol");
    await pistol.update({ "system.damage": "1d2", "system.shots": { value: 5000, max: 5000 } });
  },

  async attacksAndTurns(count) {
    const pistol = token("Scoundrel").actor.items.getName("Blaster pistol");
    await sheet().close();
    for (let done = 0; done < count; done++) {
      if (!isApplied(await pistol.attack({ dialog: false })))
        throw new Error("An attack was not applied.");
      await this.nextTurn();
    }
  },

  async nextTurn() {
    const { round, turn } = game.combat;
    await game.combat.nextTurn();
    if (game.combat.round === round && game.combat.turn === turn)
      throw new Error("The turn did not pass.");
  },

  /** Puts this many fallen troopers straight after the Scoundrel, whose turn it is. */
  async fallenNext(count) {
    const { combat } = game;
    const model = token("Trooper 1").toObject();
    const delta = { system: { hp: { value: 0 }, step: 5 } };
    const tokens = await game.scenes.active.createEmbeddedDocuments(
      "Token",
      Array.from({ length: count }, () => ({ ...model, name: "Fallen", delta })),
    );
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId, parent }) => ({
        tokenId: id,
        sceneId: parent.id,
        actorId,
        initiative: 9,
        defeated: true,
      })),
    );
  },

  async fillLog(count) {
    const copy = game.messages.contents.at(-1).toObject();
    await ChatMessage.implementation.createDocuments(
      Array.from({ length: count - game.messages.size }, () => copy),
    );
  },
};
