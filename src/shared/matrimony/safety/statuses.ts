export const reportReasons = ['fake', 'money', 'harassment', 'photo', 'married', 'other'] as const;
export const pastContactKinds = ['interest', 'theyOpened', 'youOpened'] as const;
export const reportStatuses = ['open', 'closed'] as const;
