import { useEffect, useState } from 'preact/hooks';

/** Code that is fetched only once it is wanted. Undefined until it comes, and an Error if it does not. */
export function useModule<Module>(load: () => Promise<Module>, isWanted = true): Module | Error | undefined {
  const [loaded, setLoaded] = useState<Module | Error>();
  useEffect(() => {
    if (isWanted) load().then(setLoaded, setLoaded);
  }, [isWanted]);
  return loaded;
}
