export const gu = {};
