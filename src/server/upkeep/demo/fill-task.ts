import type { Config } from '../../config.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { fillDemo } from './fill.ts';

export function run(
  { config, profiles }: { config: Config; profiles: number },
  withServices: WithServices,
): Promise<void> {
  return withServices(config, (services) => fillDemo(services, profiles));
}
