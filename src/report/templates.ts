/**
 * Handlebars for every output language. The folder of a template names its language, and `{{value}}` escapes for that
 * language: HTML in `templates/html`, Markdown in `templates/md`. Each is also a partial there: `{{> html/page}}`.
 * Those in `templates/shared` have no markup, and take the language of the template that includes them.
 */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type Handlebars from 'handlebars';
import { compile, createEnvironment, type Environment } from '../common/handlebars.js';
import { packagePath, TOOL } from '../common/tool.js';
import { html } from './markup/html.js';
import { jira } from './markup/jira.js';
import { md } from './markup/md.js';
import { text } from './markup/text.js';
import { count, nameOf, number, time } from '../common/wording.js';

const MARKUPS = { html, md, jira, text };
export type Language = keyof typeof MARKUPS;

const environments: Partial<Record<Language, Environment>> = {};

/** Fills `templates/<name>.hbs`. Only the templates that are reached get read and compiled, each once. */
export function fill(name: `${Language}/${string}`, data: object): string {
  const language = name.slice(0, name.indexOf('/')) as Language;
  const { partials } = (environments[language] ??= environmentFor(language));
  return (partials[name] as Handlebars.TemplateDelegate)(data, { data: { tool: TOOL } });
}

/** A browser hashes an asset after turning CRLF into LF, and a checkout on Windows may have CRLF. */
function read(file: string): string {
  return readFileSync(packagePath(`templates/${file}`), 'utf8').replaceAll('\r\n', '\n');
}

/** Among a helper's arguments are Handlebars' options, and any that the page did not give. */
const assets = (files: unknown[]): string =>
  files
    .filter((file) => typeof file === 'string')
    .map(read)
    .join('');

function environmentFor(language: Language): Environment {
  const markup = MARKUPS[language];
  const environment = createEnvironment();
  const { SafeString } = environment;
  const textOf = (value: unknown): string => String((value as string | number | null) ?? '');
  environment.registerHelper({
    print: (value: unknown) => (value instanceof SafeString ? value : markup.text(textOf(value))),
    /** Text that another template has made. */
    rendered: (value: string) => new SafeString(value),
    code: (value: unknown) => new SafeString(markup.code(textOf(value))),
    block: (value: unknown) => new SafeString(markup.block([value].flat().map(textOf).join('\n'))),
    time: (value: unknown) => time(textOf(value)),
    eq: (a: unknown, b: unknown) => a === b,
    number,
    count,
    nameOf,
    /** Stylesheets or scripts of ours as one, and the hash by which a content security policy admits that. */
    asset: (...files: unknown[]) => new SafeString(assets(files)),
    assetHash: (...files: unknown[]) =>
      new SafeString(`'sha256-${createHash('sha256').update(assets(files)).digest('base64')}'`),
  });

  for (const folder of [language, 'shared']) {
    for (const file of readdirSync(packagePath(`templates/${folder}`)).filter((each) => each.endsWith('.hbs'))) {
      let compiled: Handlebars.TemplateDelegate | undefined;
      environment.registerPartial(`${folder}/${basename(file, '.hbs')}`, (context: unknown, runtime) =>
        (compiled ??= compile(environment, read(`${folder}/${file}`)))(context, runtime),
      );
    }
  }
  return environment;
}
