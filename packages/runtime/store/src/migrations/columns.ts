import type { ColumnDefinitionBuilder } from "kysely";

type Constraint = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Constraint = (column) => column.notNull();

export const key: Constraint = (column) => column.notNull().primaryKey();

export const partOf =
  (owner: string): Constraint =>
  (column) =>
    column.notNull().references(owner).onDelete("cascade");
