export const tables = { stages: { inFile: null } };
