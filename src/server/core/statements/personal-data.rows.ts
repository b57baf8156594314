export const tables = {
  bankReversals: { inFile: null },
  statementLayouts: { inFile: null },
};
