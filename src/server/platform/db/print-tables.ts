export type PrintTables = {};
