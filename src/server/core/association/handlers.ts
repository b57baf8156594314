import type { Settings } from '../../../shared/core/association/all-settings.ts';
import type { FieldError } from '../../platform/http/problem.ts';

export interface ProposedSettings {
  /** As they would be after the change. */
  settings: Settings;
  changes: Partial<Settings>;
  qrFile: string | null;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    /** For the rules that a setting's own input schema cannot check. */
    settingErrors?(proposed: ProposedSettings): FieldError[];
    /** The feature's own route for the uploaded QR image, where the released API gives that one in the settings. */
    qrImagePath?: string;
  }
}
