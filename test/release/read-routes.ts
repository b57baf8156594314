// How the freeze reaches each read route. Addresses are given without /api/.

/** Where a placeholder's values are, by the word before it, unless they are the ids of the table of that name. */
export const SOURCES = {
  appeals: 'funds.id',
  candidates: 'profiles.id',
  collections: 'payments.id',
  donations: 'payments.id',
  'event-passes': 'eventReplies.id',
  holdings: 'accounts.id',
  members: 'accounts.id',
  'photo-imports': 'profileBatches.id',
  photoId: 'importedPhotos.id',
  prepared: 'profiles.id',
  'profile-imports': 'profileBatches.id',
  'public-announcement-files': 'announcementFiles.id',
  'public-announcements': 'announcements.id',
  'public-events': 'events.id',
  receipts: 'payments.receiptToken',
  shortlist: 'shortlist.targetId',
};

/** The endings with which a route is called, where one plain call would not do. */
export const ENDINGS = {
  'admin/collections': ['?requestId=door'],
  'admin/payer-search': ['?q=Damle'],
  'admin/payments': ['', '?purpose=all'],
  'admin/register/suggestions': ['?field=area'],
  'directory/suggestions': ['?by=area'],
  interests: ['?list=received', '?list=sent', '?list=accepted'],
  'meets/{id}/hall/candidate': ['?number=101'],
  'pay/upi': ['?amountPaise=100'],
};

export const UNRECORDED = [
  // These follow the program or the moment, and not what is stored.
  ...['events', 'health', 'openapi.json', 'service-worker.js', 'admin/mails', 'admin/outbox', 'admin/roles'],
  // These draw a picture from the query or the settings.
  ...['appeals/{id}/qr', 'association/icon/{size}', 'pay/qr'],
  // These need a token or a query that no row holds.
  ...['admin/backups/{token}', 'appeal-claims/{token}', 'unsubscribe'],
  ...['admin/duplicates/preview', 'admin/meets/{id}/badge.pdf', 'admin/register/standings'],
];

/** A file that is drawn for each request. Its bytes may change, so only its status is recorded. */
export const DRAWN = /(receipt|biodata|poster)\.pdf$|\.ics$|^\/api\/receipts\/|\/preview$/;

/** Answers from tables that a backup leaves out. */
export const NOT_RESTORED =
  /account\/security|\/(booklets|meet-pdfs|pdfs|printed-directories|voter-lists|progress)(\/|$)/;
