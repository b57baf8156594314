import type { ComponentType } from 'react';
import { createElement } from 'react';
import { MINUTE } from '../../shared/platform/dates.ts';
import { takeReload } from '../platform/reload.ts';
import { loadScreenMessages, useLanguage } from '../platform/translate.ts';

const LOAD_TIMEOUT = 2 * MINUTE;

/** The router keeps its screens' elements, so each is told by itself when the language changes. */
export function followingLanguage(Screen: ComponentType): ComponentType {
  return () => {
    useLanguage();
    return createElement(Screen);
  };
}

/**
 * A screen whose script loads on first use. After an upgrade the script that an open tab asks for is gone,
 * so the tab loads the page that it was going to afresh.
 */
export function lazyScreen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
  destination: () => string,
): () => Promise<{ Component: ComponentType }> {
  return async () => {
    const timeout = new Promise<never>((_, reject) => setTimeout(reject, LOAD_TIMEOUT, new Error(name)));
    try {
      const [screens] = await Promise.race([Promise.all([load(), loadScreenMessages()]), timeout]);
      return { Component: followingLanguage(screens[name]) };
    } catch (error) {
      if (!takeReload()) throw error;
      window.location.assign(destination());
      return timeout;
    }
  };
}
