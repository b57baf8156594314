// Loaded into the built command before it starts, so that it stands for the next version.
import { migrations } from '../../dist/server/platform/db/migrate.js';

migrations.set('999-later', ({ table }) => table('addedLater', { id: 'text not null primary key' }));
