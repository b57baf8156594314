export const MEGABYTE = 1024 * 1024;

export const limits = {
  jsonBytes: 100 * 1024,
  shortText: 200,
  longText: 2000,
  policyText: 12_000,
  story: 4000,
  officeBearers: 25,
  password: 128,
  photoMegabytes: 30,
  photoMegapixels: 120,
  heicMegapixels: 50,
  decodedMegabytes: 400,
  tableMegabytes: 20,
  tableUnpackedMegabytes: 200,
  tableRows: 100_000,
  invitationDays: 90,
  rowsPerPage: 50,
  backupOverdueHours: 48,
  /** UPI apps refuse larger payments from a QR code that was saved to the gallery. */
  savedQrPaise: 200_000,
  /** One crore of rupees. */
  largestPaise: 1_000_000_000,
  /** Things that one transfer pays for. */
  choices: 30,
} as const;
