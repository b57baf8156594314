export const rows = {
  '/matrimony/preferences': [{ name: 'preferences', who: 'parent' }],
};
