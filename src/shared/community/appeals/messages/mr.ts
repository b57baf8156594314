export const mr = {};
