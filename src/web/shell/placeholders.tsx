/** What stands in for a page that has yet to come, or cannot. */
import type { ComponentChildren, JSX } from 'preact';
import { useModule } from '../ui/use-module.js';

export const Loading = (): JSX.Element => (
  <main class="page">
    <p role="status">Loading…</p>
  </main>
);

export const ErrorPage = ({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}): JSX.Element => (
  <main class="page">
    <header>
      <h1>{title}</h1>
    </header>
    <p class="fault" role="alert">
      {text}
    </p>
    <p class="actions">
      {children}
      <a href="./">Missions</a>
    </p>
  </main>
);

/** A page whose code is fetched only once it is wanted, so that it does not delay the start of a mission. */
export function LazyPage<Module>({
  name,
  load,
  show,
}: {
  name: string;
  load: () => Promise<Module>;
  show: (loaded: Module) => JSX.Element;
}): JSX.Element {
  const loaded = useModule(load);
  if (loaded instanceof Error)
    return <ErrorPage title={`The ${name} could not be loaded`} text="Reload the page to try again." />;
  return loaded ? show(loaded) : <Loading />;
}
