#!/usr/bin/env node
import { preload } from '../server/platform/preload.ts';

preload('./shared/platform/translator.js');
await import('./program.ts');
