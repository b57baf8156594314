export const tables = {
  association: { inFile: null },
};
