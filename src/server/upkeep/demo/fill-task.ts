import type { Config } from '../../config.ts';
import { withServices } from '../../platform/tasks/with-services.ts';
import { fillDemo } from './fill.ts';

export function run({ config, profiles }: { config: Config; profiles: number }): Promise<void> {
  return withServices(config, (services) => fillDemo(services, profiles));
}
