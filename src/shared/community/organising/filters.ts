/** How a household stands towards an event. */
export const answers = ['going', 'waiting', 'notComing', 'notAnswered'] as const;

export const replyFilters = [...answers, 'unpaid'] as const;
