export const en = {
  errors: {
    tableEmpty: 'This file has no rows. Check that you chose the right one.',
    tableIsPdf: 'This is a PDF. Download or save the Excel or CSV version instead.',
    tableIsPicture: 'This is a picture. Choose an Excel or CSV file instead.',
    tableLocked:
      'This file is locked with a password. Open it and save a copy without one, or download the CSV version.',
    tableDamaged: 'This file is damaged, or is not a spreadsheet. Download or save it again as Excel or CSV.',
    tableEncodingUnknown:
      'This file is not a spreadsheet, or its text cannot be read. Open it and save it as Excel or as “CSV UTF-8”.',
    tableTooManyCells:
      'This file has more than the limit of {limit, number} cells. Copy the columns that you need into a new file.',
    tableUnpacksTooLarge:
      'This file unpacks to more than the limit of {limit} MB. Split it into smaller files.',
    tableTooManyRows:
      'This file has more than the limit of {limit, number} rows. Split it into smaller files.',
  },
} as const;
