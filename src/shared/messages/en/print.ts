/** On the screens. */
export const print = {} as const;

/** In the PDFs. */
export const pdf = {} as const;

export const printErrors = {} as const;

export const printLog = {} as const;
