/** On the screens. */
export const print = {
  biodata: {
    download: 'Download biodata',
    share: 'Share on WhatsApp',
    shareText: 'Please have a look at this profile. It opens after you log in: {link}',
  },
  consent: {
    title: 'Printed Booklet',
    lead: 'The committee may print a booklet of profiles (parichay patrika). {name} is in it only if you agree here.',
    details: 'Print the details',
    detailsHint:
      "Name, profile number, birth details, height, gotra, manglik, marital status, education, work, income, town, native place, parents' names and siblings.",
    photo: 'Print the first photo',
    contacts: 'Print the contact details',
    contactsHint: 'Phone numbers, email and residing address.',
    agreedOn: 'You agreed on {date}.',
    caution:
      'Anyone who holds the booklet can read it, even a family that you have blocked or keep your photos and contacts from. You can withdraw at any time, but copies already downloaded or printed cannot be called back.',
  },
  booklet: {
    title: 'Booklet',
    lead: 'A parichay patrika, ready for the printer. It holds only approved, open profiles, and only what each family has agreed to print.',
    name: 'Title on the cover (optional)',
    photos: 'Print photos, where the family agreed',
    contacts: 'Print contact details, where the family agreed',
    filters: 'Choose which profiles',
    count:
      '{profiles, plural, one {# profile} other {# profiles}} will be printed: {photos, number} with a photo and {contacts, number} with contact details.',
    notAgreed: '{count, plural, one {# more has} other {# more have}} not agreed to printing.',
    make: 'Make the booklet',
    making: '{done, number} of {total, number} profiles are done. You can leave this page meanwhile.',
    ready:
      '{total, plural, one {# profile} other {# profiles}}, {megabytes, number} MB. It is deleted on {date}, or sooner if a family in it withdraws.',
    failed: 'This booklet could not be finished. Please make it again.',
    download: 'Download PDF',
    stop: 'Stop',
    remove: 'Delete',
  },
} as const;

/** In the PDFs. */
export const pdf = {
  amount: {
    upTo99:
      'Zero,One,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Eleven,Twelve,Thirteen,Fourteen,Fifteen,Sixteen,Seventeen,Eighteen,Nineteen,Twenty,Twenty-One,Twenty-Two,Twenty-Three,Twenty-Four,Twenty-Five,Twenty-Six,Twenty-Seven,Twenty-Eight,Twenty-Nine,Thirty,Thirty-One,Thirty-Two,Thirty-Three,Thirty-Four,Thirty-Five,Thirty-Six,Thirty-Seven,Thirty-Eight,Thirty-Nine,Forty,Forty-One,Forty-Two,Forty-Three,Forty-Four,Forty-Five,Forty-Six,Forty-Seven,Forty-Eight,Forty-Nine,Fifty,Fifty-One,Fifty-Two,Fifty-Three,Fifty-Four,Fifty-Five,Fifty-Six,Fifty-Seven,Fifty-Eight,Fifty-Nine,Sixty,Sixty-One,Sixty-Two,Sixty-Three,Sixty-Four,Sixty-Five,Sixty-Six,Sixty-Seven,Sixty-Eight,Sixty-Nine,Seventy,Seventy-One,Seventy-Two,Seventy-Three,Seventy-Four,Seventy-Five,Seventy-Six,Seventy-Seven,Seventy-Eight,Seventy-Nine,Eighty,Eighty-One,Eighty-Two,Eighty-Three,Eighty-Four,Eighty-Five,Eighty-Six,Eighty-Seven,Eighty-Eight,Eighty-Nine,Ninety,Ninety-One,Ninety-Two,Ninety-Three,Ninety-Four,Ninety-Five,Ninety-Six,Ninety-Seven,Ninety-Eight,Ninety-Nine',
    hundreds:
      'One Hundred,Two Hundred,Three Hundred,Four Hundred,Five Hundred,Six Hundred,Seven Hundred,Eight Hundred,Nine Hundred',
    thousand: '{count} Thousand',
    lakh: '{count} Lakh',
    crore: '{count} Crore',
    rupees: 'Rupees {rupees} Only',
    rupeesAndPaise: 'Rupees {rupees} and {paise} Paise Only',
  },
  receipt: {
    title: 'Receipt No. {number}',
    issuedOn: 'Date',
    payer: 'Received from',
    towards: 'Towards',
    fee: 'Matrimony registration fee',
    method: 'Paid by',
    methods: { upi: 'UPI', cash: 'Cash', cheque: 'Cheque' },
    reference: 'Reference',
    receivedOn: 'Received on',
    takenBy: 'Taken by',
    unsigned: 'This receipt is made by computer and needs no signature.',
    cancelled: 'Cancelled',
    cancelledOn: 'Cancelled on {date}. Reason: {reason}',
  },
  slip: {
    title: 'Invitations',
    invites: 'An invitation from {association}',
    scan: "Point your phone's camera at the code, and open the link.",
    choose: 'Choose a password.',
    logIn: 'From then on, log in at {site} as {username}',
    logInByPhone: 'From then on, log in at {site} with {phone} or as {username}',
    note: 'For you alone. It works once, until {date}. For help, call {phone}.',
  },
  fields: {
    born: 'Born',
    income: 'Income',
    horoscope: 'Horoscope',
    father: 'Father',
    mother: 'Mother',
    address: 'Address',
  },
  biodata: {
    title: 'Biodata',
    personal: 'Personal',
    contact: 'Contact',
    madeOn: 'Made on {date}',
    copyFor: 'Copy for profile No. {number}. Please do not pass it on.',
  },
  booklet: {
    title: 'Parichay Patrika',
    Female: 'Brides',
    Male: 'Grooms',
    serials: '{section}: {first} to {last}',
    index: 'Index of Names',
    serial: 'Serial',
    page: 'Page',
    caution:
      "Printed with each family's consent, for finding a match only. Please do not copy or forward it.",
  },
} as const;

export const printErrors = {
  printNeedsDetails: 'A photo or contact details can be printed only together with the details',
  bookletEmpty:
    'No profile with these filters has agreed to printing. Families agree on their own profile page.',
  bookletTooLarge: 'A booklet takes up to {limit, number} profiles. Use the filters to make it in volumes.',
  bookletInMaking: 'A booklet is being made. Wait for it, or stop it.',
} as const;

export const printLog = {
  agreed:
    '{name} agreed to printing the {part, select, photo {photo} contacts {contact details} other {details}} of profile {number}',
  withdrawn:
    '{name} withdrew from printing the {part, select, photo {photo} contacts {contact details} other {details}} of profile {number}',
  bookletMade: 'A booklet of {count, plural, one {# profile} other {# profiles}} was made',
  bookletDownloaded: 'A booklet of {count, plural, one {# profile} other {# profiles}} was downloaded',
  bookletDeleted: 'A booklet was deleted',
  bookletWithdrawn: 'A booklet was deleted, because a profile in it may no longer be printed',
} as const;
