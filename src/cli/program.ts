import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { Command, InvalidArgumentError } from 'commander';
import { isDamaged } from '../server/platform/db/faults.ts';
import { Problem } from '../server/platform/http/problem.ts';
import { causeOf, OperatorError } from '../server/platform/operator-error.ts';
import { version } from '../server/platform/package.ts';
import { preload } from '../server/platform/preload.ts';
import { storable } from '../shared/platform/text.ts';
import { inEnglish } from '../shared/platform/translator.ts';

function profileCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 1_000_000) return Number(text);
  throw new InvalidArgumentError(inEnglish('terminal.demo.countInvalid'));
}

/** For an option that may be given several times. */
function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

// Each command loads only when it is run, so that the server starts quickly.
const program = new Command('aangan').description(inEnglish('terminal.help.program')).version(version);
program.hook('preAction', (_, command) => {
  // Every other command opens the installation.
  if (command.name() !== 'backups') preload('./server/open.js');
});

program
  .command('serve')
  .description(inEnglish('terminal.help.serve'))
  .action(async () => (await import('./serve.ts')).serve());

program
  .command('demo')
  .description(inEnglish('terminal.help.demo'))
  .option('--profiles <N>', inEnglish('terminal.help.profiles'), profileCount, 120)
  .option('--password <P>', inEnglish('terminal.help.password'))
  .action(async (options) => (await import('./demo.ts')).demo(options));

program
  .command('backup')
  .description(inEnglish('terminal.help.backup'))
  .argument('<FILE>', inEnglish('terminal.help.file'))
  .action(async (file) => (await import('./backup.ts')).backup(file));

program
  .command('backups')
  .description(inEnglish('terminal.help.backups'))
  .action(async () => (await import('./list-backups.ts')).printBackups());

program
  .command('restore')
  .description(inEnglish('terminal.help.restore'))
  .argument('[FILE]', inEnglish('terminal.help.file'))
  .option('--from-bucket', inEnglish('terminal.help.fromBucket'))
  .option('--allow-missing', inEnglish('terminal.help.allowMissing'))
  .option('--force', inEnglish('terminal.help.force'))
  .action(async (file, options) => (await import('./restore.ts')).restoreFrom(file, options));

program
  .command('doctor')
  .description(inEnglish('terminal.help.doctor'))
  .option('--mail-to <ADDRESS>', inEnglish('terminal.help.mailTo'))
  .action(async (options) => (await import('./doctor.ts')).doctor(options));

program
  .command('reset-link')
  .description(inEnglish('terminal.help.resetLink'))
  .argument('<LOGIN>', inEnglish('terminal.help.login'))
  .option('--remove-two-step', inEnglish('terminal.help.removeTwoStep'))
  .action(async (login, options) => (await import('./reset-link.ts')).resetLink(login, options));

const importing = program.command('import').description(inEnglish('terminal.help.imports'));

importing
  .command('members')
  .description(inEnglish('terminal.help.import'))
  .argument('<FILE>', inEnglish('terminal.help.table'))
  .option('--dry-run', inEnglish('terminal.help.dryRun'))
  .option('--json', inEnglish('terminal.help.json'))
  .option('--column <FIELD=N>', inEnglish('terminal.help.column'), collect)
  .option('--keep <N>', inEnglish('terminal.help.keep'), collect)
  .option('--ignore-blank-rows', inEnglish('terminal.help.ignoreBlankRows'))
  .option('--admit <LINE>', inEnglish('terminal.help.admit'), collect)
  .option('--refused <FILE>', inEnglish('terminal.help.refused'))
  .action(async (file, options) => (await import('./import-members.ts')).importMembers(file, options));

if (process.argv.includes('import')) {
  preload('./server/features.js');
  (await import('./feature-imports.ts')).addImportCommands(importing);
}

program
  .command('reconcile')
  .description(inEnglish('terminal.help.reconcile'))
  .argument('<FILE>', inEnglish('terminal.help.table'))
  .option('--dry-run', inEnglish('terminal.help.dryRun'))
  .option('--json', inEnglish('terminal.help.json'))
  .option('--all-purposes', inEnglish('terminal.help.allPurposes'))
  .action(async (file, options) => (await import('./reconcile.ts')).reconcileFile(file, options));

program
  .command('skip-receipts')
  .description(inEnglish('terminal.help.skipReceipts'))
  .argument('<NUMBER>', inEnglish('terminal.help.receiptNumber'))
  .action(async (number) => (await import('./receipt-numbers.ts')).skipReceipts(number));

// When `head` has read enough, the command still finishes its work and gives its own exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

if (existsSync('.env')) {
  // A byte-order mark, as Notepad writes, would hide the first setting.
  const settings = parseEnv(storable(readFileSync('.env', 'utf8')));
  for (const [name, value] of Object.entries(settings)) process.env[name] ??= value;
}

try {
  await program.parseAsync();
} catch (error) {
  if (isDamaged(error)) console.error(inEnglish('terminal.databaseDamaged', { cause: causeOf(error) }));
  else if (error instanceof OperatorError || error instanceof Problem) console.error(causeOf(error));
  else throw error;
  process.exit(1);
}
