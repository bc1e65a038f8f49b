/** Quick mission: a theatre and a difficulty, and then a mission made to order. */
import type { JSX } from 'preact';
import { GENERATED_THEATRES, shippedTheatre } from '../../campaign/generators.js';
import type { Source } from '../protocol.js';
import { ErrorPage } from '../shell/placeholders.js';
import { newSeed } from '../storage/ids.js';
import { MISSION_DIFFICULTIES } from '../ui/cards.js';
import { readStored, writeStored } from '../ui/local-storage.js';
import { Frame } from './frame.js';
import { MakeAndOpen } from './generating.js';

const [THEATRE_KEY, DIFFICULTY_KEY] = ['quick.theatre', 'quick.difficulty'];

function QuickForm(): JSX.Element {
  const theatre = GENERATED_THEATRES.find((id) => id === readStored(THEATRE_KEY)) ?? GENERATED_THEATRES[0];
  const difficulty = MISSION_DIFFICULTIES.find((step) => String(step) === readStored(DIFFICULTY_KEY)) ?? 2;
  return (
    <Frame
      title="Quick mission"
      subtitle="Each is new, and has been won by a player that saw only what you will see."
    >
      <form
        onSubmit={({ currentTarget }) => {
          (currentTarget.elements.namedItem('seed') as HTMLInputElement).value = newSeed();
        }}
      >
        <fieldset>
          <legend>Theatre</legend>
          {GENERATED_THEATRES.map((id) => (
            <label key={id}>
              <input
                type="radio"
                name="quick"
                value={id}
                defaultChecked={id === theatre}
                onChange={() => writeStored(THEATRE_KEY, id)}
              />
              {shippedTheatre(id)?.name}
            </label>
          ))}
        </fieldset>
        <fieldset>
          <legend>Difficulty, from the easiest to the hardest</legend>
          {MISSION_DIFFICULTIES.map((step) => (
            <label key={step}>
              <input
                type="radio"
                name="difficulty"
                value={step}
                defaultChecked={step === difficulty}
                onChange={() => writeStored(DIFFICULTY_KEY, String(step))}
              />
              {step}
            </label>
          ))}
        </fieldset>
        <input type="hidden" name="seed" />
        <button class="primary">Make the mission</button>
      </form>
    </Frame>
  );
}

/** An address that has a seed names one mission, so it can be reloaded or sent to a friend. */
export function QuickPage({
  query,
  onOpen,
}: {
  query: URLSearchParams;
  onOpen: (source: Source) => void;
}): JSX.Element {
  const [theatre, seed] = [query.get('quick'), query.get('seed')];
  if (!theatre || seed === null) return <QuickForm />;
  const difficulty = MISSION_DIFFICULTIES.find((step) => String(step) === query.get('difficulty'));
  if (difficulty === undefined)
    return (
      <ErrorPage title="This mission cannot be made" text="Its address needs a difficulty from 1 to 5." />
    );
  return (
    <Frame title="Quick mission">
      <MakeAndOpen
        request={{ theatre, difficulty, seed }}
        occasion={{ kind: 'quick', theatre, difficulty }}
        onOpen={onOpen}
      />
    </Frame>
  );
}
