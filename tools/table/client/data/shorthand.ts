/** Short names for the fields that core documents are made of. */
import { ArrayField, BooleanField, NumberField, ObjectField } from "./fields.ts";
import { SchemaField, StringField, type DataField, type Schema } from "./fields.ts";

export const name = (): StringField => new StringField({ required: true, blank: false });
export const text = (initial = ""): StringField => new StringField({ initial });
export const optionalText = (initial: string | null = null): StringField =>
  new StringField({ nullable: true, initial });
export const number = (initial = 0): NumberField => new NumberField({ nullable: false, initial });
export const optionalNumber = (): NumberField => new NumberField({ initial: null });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });
export const object = (initial = {}): ObjectField => new ObjectField({ initial });
export const list = (element: DataField): ArrayField => new ArrayField(element);
export const group = (fields: Schema): SchemaField => new SchemaField(fields);
export const id = (): StringField =>
  new StringField({
    nullable: true,
    initial: null,
    validate: (value) => /^[a-zA-Z0-9]{16}$/.test(String(value)),
  });
