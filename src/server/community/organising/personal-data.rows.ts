export const tables = {
  eventReminders: { inFile: null },
};
