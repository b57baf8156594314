/** Why a spreadsheet, a row of the roll or a bank statement cannot be read. */
export const tableErrors = {
  // Any file
  tableEmpty: 'This file has no rows. Check that you chose the right one.',
  tableIsPdf: 'This is a PDF. Download or save the Excel or CSV version instead.',
  tableIsPicture: 'This is a picture. Choose an Excel or CSV file instead.',
  tableLocked:
    'This file is locked with a password. Open it and save a copy without one, or download the CSV version.',
  tableDamaged: 'This file is damaged, or is not a spreadsheet. Download or save it again as Excel or CSV.',
  tableUnpacksTooLarge:
    'This file unpacks to more than the limit of {limit} MB. Split it into smaller files.',
  tableTooManyRows: 'This file has more than the limit of {limit, number} rows. Split it into smaller files.',

  // The roll
  rollSeveralSheets: 'The sheets "{first}" and "{second}" both list people. Save each as a file of its own.',
  rollNoNameColumn: 'No column of names was recognised. Choose the columns yourself.',
  rollNoContactColumn: 'No column of phone numbers or emails was recognised. Choose the columns yourself.',
  rollColumnsAlike: 'The columns "{first}" and "{second}" seem to hold the same thing. Choose which to use.',
  rollLettersLost:
    'Letters were lost when this file was saved, as in "{value}". Save the original as .xlsx or CSV UTF-8.',
  rowAboveHeadings: 'This row is above the headings. If it is a member, move it below them.',
  rowNoName: 'This row has no name.',
  rowNameTooLong: 'The name is longer than {limit, number} characters.',
  rowNoContact: 'This row has neither a phone number nor an email.',
  rowPhoneShortened:
    'Excel shortened the phone number to {value}, and digits were lost. Format the column as Text and type it again.',
  rowPhoneInvalid: '"{value}" is not a phone number. Give 10 digits, or + and a country code.',
  rowSeveralPhones: '"{value}" has more than one phone number. Only the first is taken.',
  rowSeveralEmails: '"{value}" has more than one email address. Only the first is taken.',
  rowYearOnly: '"{value}" is only a year, so the join date is left out.',
  rowEmailInvalid: '"{value}" is not an email address.',
  rowDateInvalid: '"{value}" is not a real date. Write the day, month and year, such as 25/03/2019.',
  rowMonthFirst: 'Dates such as {value} have the month first. Write the day first, such as 25/03/2019.',
  rowDateSwapped:
    'Excel seems to have swapped the day and the month. Format the column as Text and type the date again.',

  // A bank statement
  statementNoColumns:
    'No columns for the date, description and deposits were found. Upload the Excel or CSV statement as the bank gave it.',
  statementColumnsAlike: 'The columns "{first}" and "{second}" seem to hold the same thing. Delete one.',
  statementDateInvalid: 'Line {line}: "{value}" is not a real date. Download the statement again.',
  statementMonthFirst:
    'Line {line}: {value} has the month first. Upload the statement as the bank gave it, without saving it in Excel.',
  statementDatesSwapped:
    'Excel seems to have swapped days and months. Upload the statement as the bank gave it.',
  statementAmountInvalid:
    'Line {line}: "{value}" is not an amount such as 1,250.00. Download the statement again.',
  statementRowUnclear:
    'Line {line} does not show how much came in or went out. Download the statement again.',
} as const;
