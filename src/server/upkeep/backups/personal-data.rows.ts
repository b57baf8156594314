export const tables = {
  backups: { inFile: null },
};
