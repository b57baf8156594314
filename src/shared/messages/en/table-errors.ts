/** Why a spreadsheet, a row of the roll or a bank statement cannot be read. */
export const tableErrors = {} as const;
