const MEGABYTE = 1024 * 1024;

export const limits = {
  jsonBytes: 100 * 1024,
  shortText: 200,
  longText: 2000,
  /** A draft keeps an answer that is too long, so that its owner can shorten it. */
  draftText: 10_000,
  policyText: 12_000,
  password: 128,
  photoBytes: 30 * MEGABYTE,
  photoMegabytes: 30,
  photoMegapixels: 120,
  heicMegapixels: 50,
  photosPerProfile: 4,
  tableMegabytes: 20,
  tableUnpackedMegabytes: 200,
  tableRows: 100_000,
  cardsPerPage: 24,
  profilesPerAccount: 8,
  interestNote: 300,
  interestDays: 30,
  invitationDays: 90,
  /** Days without a visit after which an owner is asked whether they are still looking. */
  awayDays: 183,
  daysToConfirm: 14,
  placesWanted: 10,
  rowsPerPage: 50,
  youngestAge: 18,
  oldestAge: 100,
  backupOverdueHours: 48,
  /** UPI apps refuse larger payments from a QR code that was saved to the gallery. */
  savedQrPaise: 200_000,
} as const;
