// Writes the reference of what a seat is shown, from the TypeScript types and their comments.
import ts from 'typescript';

const ROOTS = ['Picture', 'Chart', 'PlayerEvent', 'LegalOrder'];

const INTRODUCTION = `# The picture

This page is generated from the types by \`npm run schemas\`. It lists all that a [seat](bots.md) is shown: \`picture()\` returns a
[Picture](#picture), \`chart()\` a [Chart](#chart), \`events()\` a list of [PlayerEvent](#playerevent), and \`legalOrders()\` a list of
[LegalOrder](#legalorder). All of it is plain data, and comes from what the ship believes.

Positions and ranges are in nautical miles, with \`x\` to the east and \`y\` to the north. Angles are in degrees clockwise from north, speeds in knots,
altitudes in feet, temperatures in kelvin and times in seconds. A share runs from 0 to 1. A field marked \`?\` may be absent.
`;

const oneLine = (parts) => ts.displayPartsToString(parts).replace(/\s+/g, ' ');

export function pictureReference() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const entries = ['src/picture/types.ts', 'src/sim/command/orders/legal.ts'];
  const program = ts.createProgram(entries, options);
  const checker = program.getTypeChecker();
  const exported = entries.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))),
  );
  /** Each type that gets a section, with its name. It grows while it is being read. */
  const sections = new Map(
    ROOTS.map((name) => [checker.getDeclaredTypeOfSymbol(exported.find((each) => each.name === name)), name]),
  );

  const isRecord = (type) =>
    type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !checker.isArrayLikeType(type);
  const isOurs = (symbol) =>
    symbol?.declarations?.[0]?.getSourceFile().fileName.includes('node_modules') === false;
  const nameOf = (type) =>
    [type.aliasSymbol, type.symbol].find((each) => isOurs(each) && !each.name.startsWith('__'))?.name;
  const membersOf = (type) => (type.isUnion() ? type.types : [type]);

  /** Spells a type. A record with no name of its own is added to `inner`, to be listed under the field that holds it. */
  function spell(types, inner) {
    const members = [...new Set(types.flatMap(membersOf))].filter(
      ({ flags }) => !(flags & ts.TypeFlags.Undefined),
    );
    const [only] = types;
    const words = (types.length === 1 && nameOf(only) && members.every(isRecord) ? [only] : members).map(
      (type) => {
        if (
          type.flags & ts.TypeFlags.BooleanLiteral &&
          members.filter(({ flags }) => flags === type.flags).length > 1
        )
          return 'boolean';
        if (checker.isArrayLikeType(type))
          return `list of ${spell([checker.getIndexTypeOfType(type, ts.IndexKind.Number)], inner)}`;
        if (type.isLiteral()) return `\`${type.value}\``;
        if (!membersOf(type).every(isRecord)) return checker.typeToString(type);
        const values = checker.getIndexTypeOfType(type, ts.IndexKind.String);
        if (values) return `map of ${spell([values], inner)}`;
        if (!nameOf(type)) return (inner.push(type), 'object');
        if (![...sections.values()].includes(nameOf(type))) sections.set(type, nameOf(type));
        return `[${nameOf(type)}](#${nameOf(type).toLowerCase()})`;
      },
    );
    return [...new Set(words)].sort((a, b) => Number(a === 'null') - Number(b === 'null')).join(', ');
  }

  function rowsOf(records, prefix) {
    const fields = records.flatMap((record) => checker.getPropertiesOfType(record));
    return [...new Set(fields.map(({ name }) => name))].flatMap((name) => {
      const all = fields.filter((field) => field.name === name);
      const isOptional =
        all.length < records.length || all.some(({ flags }) => flags & ts.SymbolFlags.Optional);
      const meaning = all.map((field) => oneLine(field.getDocumentationComment(checker))).find(Boolean) ?? '';
      const inner = [];
      const type = spell([...new Set(all.map((field) => checker.getTypeOfSymbol(field)))], inner);
      const row = `| \`${prefix}${name}\`${isOptional ? '?' : ''} | ${type} | ${meaning} |`;
      return [row, ...(inner.length > 0 ? rowsOf(inner, `${prefix}${name}.`) : [])];
    });
  }

  /** An event's fields depend on its `type`, so each has a row of its own. */
  function eventRows(union) {
    return union.types.map((event) => {
      const fields = checker.getPropertiesOfType(event).filter(({ name }) => name !== 'time');
      const kind = fields.find(({ name }) => name === 'type');
      const rest = fields.filter((field) => field !== kind).map(({ name }) => `\`${name}\``);
      return `| ${spell([checker.getTypeOfSymbol(kind)], [])} | ${rest.join(', ')} | ${oneLine(kind.getDocumentationComment(checker))} |`;
    });
  }

  const lines = [INTRODUCTION];
  for (const [type, name] of sections) {
    const about = oneLine((type.aliasSymbol ?? type.symbol).getDocumentationComment(checker));
    const [heading, rows] =
      name === 'PlayerEvent'
        ? ['| `type` | Has, beside `time` | Meaning |', eventRows(type)]
        : ['| Field | Type | Meaning |', rowsOf(membersOf(type), '')];
    lines.push(`## ${name}`, '', ...(about ? [about, ''] : []), heading, '| - | - | - |', ...rows, '');
  }
  return lines.join('\n');
}
