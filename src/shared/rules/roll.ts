/** What a column of the roll can hold. A name may be spread over three. */
export const rollFields = ['name', 'middleName', 'surname', 'phone', 'email', 'joined', 'username'] as const;
export type RollField = (typeof rollFields)[number];

/** The column of each field, counted from 0. */
export type RollColumns = Partial<Record<RollField, number>>;
