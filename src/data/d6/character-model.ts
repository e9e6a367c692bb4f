/** A D6 character or NPC. */
export class CharacterModel extends ActorModel<D6> {
  static override defineSchema(): DataSchema {
    return storedFields(characterSchema);
  }

  get ruleset(): Ruleset<D6> {
    return d6;
  }

  get layout(): Field<Character> {
    return characterSchema;
  }
}
