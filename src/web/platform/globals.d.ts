/** Made by scripts/vite-messages.ts. */
declare module 'virtual:messages' {
  const loaders: Record<
    import('../../shared/platform/languages.ts').Language,
    Record<string, () => Promise<{ default: object }>>
  >;
  export default loaders;
}

interface Window {
  /** The requests that index.html began. */
  early?: Map<string, Promise<Response | undefined>>;
}
