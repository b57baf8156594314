export const en = {
  paying: {
    upi: {
      payTo: 'Pay to',
      copy: 'Copy UPI ID',
      how: 'Copy the UPI ID into your payment app, or scan the code from another phone. Then come back to this page.',
      howByQr: 'Scan the code with your payment app. Then come back to this page.',
      qr: 'QR code for paying {amount} to {payee}',
      saveQr: 'Save QR',
      openApp: 'Open UPI app',
      afterPaying: 'After you have paid',
      reference: 'UPI reference',
      referenceHint: 'The 12-digit number on the receipt in your payment app. It may be called UTR or RRN.',
      noteHint: 'If you cannot find the reference, say when you paid and from whose account.',
      sent: "I've sent the money",
      claimed: 'Thank you. The committee will check your payment.',
      none: 'We do not take UPI here yet. Please call us, and we will tell you how to pay.',
    },
    title: 'Pay and receipts',
    choose: 'Tick what you are paying for. One transfer can pay for all.',
    rupees: 'Amount in rupees',
    total: 'Total',
    due: '{amount} is due',
    nothingDue: 'Nothing is due. Thank you.',
    allClaimed:
      "The committee will check the payment against the bank's statement. The receipt then appears here.",
    waiting: 'Waiting for the committee',
    elsewhere: 'You can also pay for',
    history: 'Your payments',
    empty: 'Nothing is due. When you pay for something, its receipt is kept here.',
    latest: 'Latest: Receipt {number}',
  },
  errors: {
    referenceInvalid:
      "Enter the 12-digit number that your app calls UPI reference, UTR or RRN. The app's longer transaction ID does not appear on the bank statement.",
    noLongerOwed: 'Something that you chose is no longer open for payment. Please look at the list again.',
    choicesOverlap: 'Two of your choices pay for the same thing. Keep one of them.',
  },
} as const;
