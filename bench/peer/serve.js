// Parse Server as its guide deploys it: one process, mounted on Express, with its caches at their defaults.

import express from 'express';
import { ParseServer } from 'parse-server';

const { PORT, DATABASE_URL, MASTER_KEY } = process.env;

const parse = new ParseServer({
  appId: 'bench',
  masterKey: MASTER_KEY,
  databaseURI: DATABASE_URL,
  serverURL: `http://127.0.0.1:${PORT}/parse`,
  allowClientClassCreation: false,
  enableAnonymousUsers: false,
  logLevel: 'error',
  logsFolder: null,
});
await parse.start();

// Aangan works out no ETag for its cards either.
express().set('etag', false).use('/parse', parse.app).listen(Number(PORT), '127.0.0.1');
process.on('SIGTERM', () => process.exit());
