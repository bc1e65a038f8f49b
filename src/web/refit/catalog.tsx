/** What can go in the selected place. */
import type { JSX } from 'preact';
import { productOf, type Product } from '../../content/model/catalog.js';
import { cellsOf } from '../../content/model/hull.js';
import { isTool } from '../../content/model/place-gear.js';
import { withHelicopterLimits } from '../../content/model/ship-designs.js';
import type { Point } from '../../math/geometry.js';
import { costOf } from '../../refit/bill.js';
import { fitGear, isKept, suitsHardpoint } from '../../refit/placing.js';
import { soldItems, withoutItem, type PlannedItem } from '../../refit/plan.js';
import { factsOf, formatFigure, GROUPS, kindOf, type Group } from './gear-words.js';
import { pickUp, placeAt, putBack, select, selectedPlace, sell, turn, type Place } from './handling.js';
import { ProductButton } from './product-button.js';
import type { Workshop } from './workshop.js';

/** The yard's catalog, with whatever else she came in with and could take back. */
export function productsOf({ yard, plan }: Workshop, alsoGear?: string): Product[] {
  const own = [...soldItems(yard, plan.value).map(({ gear }) => gear), alsoGear ?? []].flat();
  const ids = new Set([...yard.catalog.map(({ id }) => id), ...own]);
  return [...ids].map((id) => productOf(id, yard.mission.theatre)).sort((a, b) => a.price - b.price);
}

export function Products({
  workshop,
  products,
  where,
}: {
  workshop: Workshop;
  products: readonly Product[];
  where: string | Point | undefined;
}): JSX.Element {
  const { yard, plan } = workshop;
  const { theatre, ownship } = yard.mission;
  const fitted = plan.value.items.find(({ id }) => id === where)?.gear;
  return (
    <ul class="products">
      {products.map(({ id, gear, note }) => {
        const size = isTool(gear) ? cellsOf(gear.shape ?? []).length : 1;
        return (
          <ProductButton
            key={id}
            workshop={workshop}
            name={gear.name}
            maker={theatre.makers.get(gear.maker ?? '')?.name}
            edit={fitGear(yard, plan.value, id, where)}
            chosen={id === fitted && 'fitted'}
            done={`${gear.name} has been fitted.`}
          >
            {note && <small class="note">{note}</small>}
            <small>
              {size > 1 && `${size} cells, `}
              {factsOf(withHelicopterLimits(gear, ownship.helicopter), theatre)}
            </small>
          </ProductButton>
        );
      })}
    </ul>
  );
}

function Tools({ workshop }: { workshop: Workshop }): JSX.Element {
  const tools = productsOf(workshop).filter(({ gear }) => isTool(gear));
  const groups = (Object.keys(GROUPS) as Group[]).filter((each) =>
    tools.some(({ gear }) => kindOf(gear).group === each),
  );
  const group = groups.find((each) => each === workshop.group.value) ?? groups[0];
  const shown = tools.filter(({ gear }) => kindOf(gear).group === group);
  return (
    <>
      <div class="groups" role="group" aria-label="Tools to add">
        {groups.map((each) => (
          <button
            key={each}
            type="button"
            class={`control ${each}`}
            aria-pressed={each === group}
            onClick={() => (workshop.group.value = each)}
          >
            {GROUPS[each]}
          </button>
        ))}
      </div>
      {groups.length === 0 && <p class="faded">No tools are for sale here.</p>}
      {[...new Set(shown.map(({ gear }) => kindOf(gear).purpose))].map((purpose) => (
        <div key={purpose}>
          {purpose && <h3>{purpose}</h3>}
          <Products
            workshop={workshop}
            products={shown.filter(({ gear }) => kindOf(gear).purpose === purpose)}
            where={workshop.cursor.value ?? undefined}
          />
        </div>
      ))}
    </>
  );
}

/** Every hardpoint and tool by name, for whoever would rather not use the grid. */
function PlaceList({ workshop, selected }: { workshop: Workshop; selected: Place | null }): JSX.Element {
  const { hull, fit } = workshop.design.value;
  const tools = fit.filter(({ gear }) => isTool(gear)).map(({ id, points }) => ({ id, cells: points }));
  const options = (places: readonly { id: string; cells: readonly Point[] }[]): (JSX.Element | undefined)[] =>
    places.map(
      ({ id, cells: [cell] }) =>
        cell && (
          <option key={id} value={id}>
            {placeAt(workshop, cell).name}
          </option>
        ),
    );
  return (
    <select
      aria-label="Place"
      value={selected?.hardpoint?.id ?? selected?.item?.id ?? ''}
      onChange={({ currentTarget: { value } }) =>
        select(workshop, [...hull.hardpoints, ...tools].find(({ id }) => id === value)?.cells[0] ?? null)
      }
    >
      <option value="">Free space: add a tool</option>
      <optgroup label="Hardpoints">{options(hull.hardpoints)}</optgroup>
      <optgroup label="Tools aboard">{options(tools)}</optgroup>
    </select>
  );
}

/** The row is always there, so that buying something does not move the list under the pointer. */
function Actions({ workshop, place }: { workshop: Workshop; place: Place | null }): JSX.Element {
  const { yard, plan, spent, held } = workshop;
  const { item, tool, hardpoint, cells = [] } = place ?? {};
  const describeSale = (sold: PlannedItem): string =>
    `${sold.from === undefined ? 'Return' : 'Sell'} for ${formatFigure(spent.value - costOf(yard, withoutItem(plan.value, sold.id)))}`;
  function move(): void {
    if (held.value) return putBack(workshop);
    pickUp(workshop);
    document.querySelector<HTMLElement>('.hull-plan')?.focus({ preventScroll: true });
  }
  return (
    <div class="buttons">
      {!item && !hardpoint && <small>A tool goes in any of the dashed cells.</small>}
      {tool && (
        <button type="button" class="control" aria-pressed={held.value !== null} onClick={move}>
          Move
        </button>
      )}
      {tool && cells.length > 1 && (
        <button type="button" class="control" onClick={() => turn(workshop)}>
          Turn
        </button>
      )}
      {item && (
        <button
          type="button"
          class="control"
          aria-disabled={isKept(yard, item)}
          onClick={({ detail }) => detail > 1 || sell(workshop)}
        >
          {isKept(yard, item) ? 'Must stay aboard' : describeSale(item)}
        </button>
      )}
      {hardpoint && (
        <button type="button" class="control" onClick={({ detail }) => detail > 1 || select(workshop, null)}>
          Add a tool
        </button>
      )}
    </div>
  );
}

export function Catalog({ workshop }: { workshop: Workshop }): JSX.Element {
  const place = selectedPlace(workshop);
  const hardpoint = place?.hardpoint;
  const suited =
    hardpoint && productsOf(workshop, place.item?.gear).filter(({ gear }) => suitsHardpoint(gear, hardpoint));
  return (
    <>
      <div class="place">
        <PlaceList workshop={workshop} selected={place} />
        <Actions workshop={workshop} place={place} />
      </div>
      {suited ? (
        <>
          <h3>{suited[0] ? kindOf(suited[0].gear).purpose : 'Nothing for sale here fits this hardpoint.'}</h3>
          <Products workshop={workshop} products={suited} where={hardpoint.id} />
        </>
      ) : (
        <Tools workshop={workshop} />
      )}
    </>
  );
}
