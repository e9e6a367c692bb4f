/** One migration more, for a build that only tests make. Twice run, it would show. */
export const LATER = [
  {
    Actor(system) {
      if ("hundreds" in system) system.credits = system.hundreds;
      delete system.hundreds;
      if ("credits" in system) system.credits *= 100;
    },
    Item(system) {
      if (system.damageDice === "plenty") throw new Error("Those are no dice.");
      if ("damageDice" in system) system.damage = system.damageDice;
      delete system.damageDice;
    },
    ChatMessage(system) {
      if ("game" in system) system.ruleset = system.game;
      delete system.game;
    },
  },
];
