import { type ComponentProps, type ReactNode, useCallback, useState } from 'react';

/** Loads when it is nearly on screen. The browser's own lazy loading reaches several screens ahead. */
export function LazyImage({
  src,
  isFirst,
  ...image
}: ComponentProps<'img'> & { isFirst?: boolean }): ReactNode {
  const [isNear, setNear] = useState(isFirst);
  const watch = useCallback((frame: HTMLElement) => {
    const observer = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: '300px' },
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  return isNear ? <img src={src} alt="" {...image} /> : <span ref={watch} className="block h-full" />;
}
