// Writes the text of docs/command-options.md from the definitions that `horizon --help` prints.
import { code, table } from './markdown.js';

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function describeCommand(command) {
  const help = command.createHelp();
  const rows = [
    ...command.registeredArguments.map((argument) => [
      code(argument.name()),
      help.argumentDescription(argument),
    ]),
    ...command.options.map((option) => [
      code(option.flags),
      help.optionDescription(option) + (option.mandatory ? ' (required)' : ''),
    ]),
  ];
  return [
    `## ${code(command.name())}`,
    `\`\`\`sh\nhorizon ${help.subcommandTerm(command)}\n\`\`\``,
    sentence(command.description()),
    ...(rows.length > 0 ? [table(['Argument or option', 'Meaning'], rows)] : []),
  ].join('\n\n');
}

export const commandReference = (program) => `# Command options

Every argument and option of \`horizon\`, as \`horizon COMMAND --help\` gives them. \`npm run schemas\` writes this page from
\`src/cli/main.ts\`, so change it there. [Command line](command-line.md) explains the commands, with examples.

${program.commands.map(describeCommand).join('\n\n')}
`;
