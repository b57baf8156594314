import type { Settings } from '../../../shared/core/association/contract.ts';
import { formatPhone, formatRupees } from '../../../shared/platform/display.ts';
import { languages } from '../../../shared/platform/languages.ts';
import type { LogLine, LogValue } from '../../platform/log-entry.ts';

type Name = keyof Settings;

function shown(name: Name, settings: Settings, other: Settings): LogValue {
  const value = settings[name];
  if (typeof value === 'boolean') return { key: value ? 'logs.on' : 'logs.off' };
  switch (name) {
    case 'feePaise':
      return formatRupees(settings.feePaise);
    case 'feeFemalePaise':
      return settings.feeFemalePaise === null
        ? { key: 'logs.sameFee' }
        : formatRupees(settings.feeFemalePaise);
    case 'contactNumber':
    case 'grievancePhone':
      return formatPhone(settings[name]);
    case 'language':
      return languages[settings.language].name;
    case 'gotraRule':
      return { key: `matching.gotra.${settings.gotraRule}` };
    case 'gotras': {
      // The list runs to hundreds of lines, so only those that differ are logged.
      const otherLines = new Set(other.gotras.split('\n'));
      return settings.gotras
        .split('\n')
        .filter((line) => !otherLines.has(line))
        .join('; ');
    }
    default:
      return String(value);
  }
}

/** The form's labels for the fees say only "Amount", which nobody would search the log for. */
function labelOf(name: Name): LogLine['label'] {
  return name === 'feePaise' || name === 'feeFemalePaise' || name === 'gotras'
    ? `logs.labels.${name}`
    : `labels.settings.${name}`;
}

export function settingChange(name: Name, before: Settings, after: Settings): LogLine {
  return { label: labelOf(name), from: shown(name, before, after), value: shown(name, after, before) };
}
