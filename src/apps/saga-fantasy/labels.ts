/** A field that this game does not name for itself has Saga's name. */
export const FIELD_LABELS = ["FANTASY.Field", "SAGA.Field"];
