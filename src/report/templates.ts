/**
 * Handlebars for every output language. The folder of a template names its language, and `{{value}}` escapes for that
 * language: HTML in `templates/html`, Markdown in `templates/md`. Any template is also a partial: `{{> html/page}}`.
 * A helper hides a field of the same name, which is then written `{{this.count}}`.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type Handlebars from 'handlebars';
import { packagePath, TOOL } from '../model/tool.js';
import { html } from './markup/html.js';
import { jira } from './markup/jira.js';
import type { Markup } from './markup/markup.js';
import { md } from './markup/md.js';
import { text } from './markup/text.js';
import { count, nameOf, number, time } from './wording.js';

const MARKUPS = { html, md, jira, text };
export type Language = keyof typeof MARKUPS;

const environments: Partial<Record<Language, typeof Handlebars>> = {};

/** Fills `templates/<name>.hbs`. Only the templates that are reached get read and compiled, each once. */
export function fill(name: `${Language}/${string}`, data: object): string {
  const language = name.slice(0, name.indexOf('/')) as Language;
  const environment = (environments[language] ??= createEnvironment(MARKUPS[language]));
  return template(environment, name)(data, { data: { tool: TOOL } });
}

/** A browser hashes an asset after turning CRLF into LF, and a checkout on Windows may have CRLF. */
function read(file: string): string {
  return readFileSync(packagePath(`templates/${file}`), 'utf8').replaceAll('\r\n', '\n');
}

/** The one-file build loads in a fifth of the time of the package's main module. JSON reports need neither. */
function handlebars(): typeof Handlebars {
  return createRequire(import.meta.url)('handlebars/dist/handlebars.min.js') as typeof Handlebars;
}

function createEnvironment(markup: Markup): typeof Handlebars {
  const environment = handlebars().create();
  const { SafeString } = environment;
  const textOf = (value: unknown): string => String((value as string | number | null) ?? '');
  environment.registerHelper({
    escape: (value: unknown) => (value instanceof SafeString ? value.toString() : markup.text(textOf(value))),
    code: (value: unknown) => new SafeString(markup.code(textOf(value))),
    block: (value: unknown) => new SafeString(markup.block([value].flat().map(textOf).join('\n'))),
    time: (value: unknown) => time(textOf(value)),
    eq: (a: unknown, b: unknown) => a === b,
    number,
    count,
    nameOf,
    /** A stylesheet or script of ours, and the hash by which a content security policy admits it. */
    asset: (file: string) => new SafeString(read(file)),
    assetHash: (file: string) => new SafeString(`'sha256-${createHash('sha256').update(read(file)).digest('base64')}'`),
  });
  return environment;
}

function template(environment: typeof Handlebars, name: string): Handlebars.TemplateDelegate {
  let compiled: Handlebars.TemplateDelegate | undefined;
  environment.partials[name] ??= (context: unknown, options?: Handlebars.RuntimeOptions): string =>
    (compiled ??= compile(environment, name))(context, options);
  return environment.partials[name] as Handlebars.TemplateDelegate;
}

/** Handlebars escapes for HTML only, so each `{{value}}` is rewritten as `{{{escape value}}}`. */
function compile(environment: typeof Handlebars, name: string): Handlebars.TemplateDelegate {
  class Preparation extends handlebars().Visitor {
    override MustacheStatement(node: hbs.AST.MustacheStatement): void {
      if (!node.escaped) return;
      const value = node.params.length > 0 ? { ...node, type: 'SubExpression' } : node.path;
      const path = { type: 'PathExpression', data: false, depth: 0, parts: ['escape'], original: 'escape' };
      Object.assign(node, { escaped: false, path, params: [value] });
    }
    override PartialStatement(node: hbs.AST.PartialStatement | hbs.AST.PartialBlockStatement): void {
      if ('original' in node.name && !node.name.data) template(environment, node.name.original);
    }
    override PartialBlockStatement(node: hbs.AST.PartialBlockStatement): void {
      this.PartialStatement(node);
      this.accept(node.program);
    }
  }
  const program = environment.parseWithoutProcessing(read(`${name}.hbs`));
  new Preparation().accept(program);
  const knownHelpers = Object.fromEntries(Object.keys(environment.helpers).map((helper) => [helper, true]));
  return environment.compile(program, { knownHelpers, knownHelpersOnly: true, preventIndent: true });
}
