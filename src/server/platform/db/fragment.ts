import type { AliasableExpression, AliasedExpression, Expression, OperationNode, SqlBool } from 'kysely';
import {
  AliasedExpressionWrapper,
  createQueryId,
  isExpression,
  RawNode,
  SqliteQueryCompiler,
  ValueNode,
} from 'kysely';
import type { Db } from './tables.ts';

/** Opens the text of a statement that the driver should keep prepared. Its parameters are question marks. */
export const PREPARED = '/* prepared */ ';

/**
 * SQL that is already text, for what members ask all day: Kysely takes longer to build a query than the database
 * takes to answer it. A fragment goes wherever Kysely takes an expression, so no condition is written twice.
 */
export class Fragment<Value = unknown> implements AliasableExpression<Value> {
  readonly text: string;
  readonly parameters: readonly unknown[];

  constructor(text: string, parameters: readonly unknown[] = []) {
    this.text = text;
    this.parameters = parameters;
  }

  get expressionType(): Value | undefined {
    return undefined;
  }

  as<Alias extends string>(alias: Alias | Expression<unknown>): AliasedExpression<Value, Alias> {
    return new AliasedExpressionWrapper(this, alias);
  }

  toOperationNode(): OperationNode {
    return RawNode.create(this.text.split('?'), this.parameters.map(ValueNode.create));
  }
}

const compiler = new SqliteQueryCompiler();
const queryId = createQueryId();
const query = RawNode.createWithSql('');

/** The text that stands for a value. Anything but SQL becomes a parameter. */
function textOf(value: unknown, parameters: unknown[]): string {
  if (value instanceof Fragment) {
    for (const parameter of value.parameters) parameters.push(parameter);
    return value.text;
  }
  if (typeof value === 'object' && isExpression(value)) {
    const compiled = compiler.compileQuery(RawNode.createWithChild(value.toOperationNode()), queryId);
    parameters.push(...compiled.parameters);
    return compiled.sql;
  }
  parameters.push(value);
  return '?';
}

/** Like Kysely's `sql`, but the text may hold no question mark. */
export function fragment<Value = unknown>(
  texts: TemplateStringsArray,
  ...values: unknown[]
): Fragment<Value> {
  const parameters: unknown[] = [];
  let text = texts[0] ?? '';
  for (let at = 0; at < values.length; at++) text += textOf(values[at], parameters) + texts[at + 1];
  return new Fragment(text, parameters);
}

export function joined(values: readonly unknown[], separator = ', '): Fragment {
  const parameters: unknown[] = [];
  return new Fragment(values.map((value) => textOf(value, parameters)).join(separator), parameters);
}

export function allOf(conditions: readonly Expression<SqlBool>[]): Fragment<SqlBool> {
  return conditions.length > 0 ? fragment`(${joined(conditions, ' and ')})` : fragment`true`;
}

export function anyOf(conditions: readonly Expression<SqlBool>[]): Fragment<SqlBool> {
  return conditions.length > 0 ? fragment`(${joined(conditions, ' or ')})` : fragment`false`;
}

/** The same condition, checked row by row. Either database would otherwise plan for it, and choose a poor index. */
export function rowByRow(condition: Expression<SqlBool>): Fragment<SqlBool> {
  return fragment`case when ${condition} then true else false end`;
}

/** Null for a null column, like `in`. For that SQLite would build a table each time, and for `or` read the column again. */
export function isAmong({ text }: Fragment, values: readonly string[]): Fragment<SqlBool> {
  if (values.length === 0) return fragment`false`;
  const whens = 'when ? then true '.repeat(values.length - 1);
  return new Fragment(whens ? `case ${text} ${whens}else ${text} = ? end` : `${text} = ?`, values);
}

/** For names in our own code, never for input. */
export function columns(...names: string[]): Fragment {
  return new Fragment(names.map((name) => `"${name.replace('.', '"."')}"`).join(', '));
}

/** Fills a list up to a multiple of `size` with a key that nothing has, so that few statements serve everyone. */
export function padded(keys: readonly string[], size = 4): string[] {
  const list = [...keys];
  while (list.length === 0 || list.length % size !== 0) list.push('-');
  return list;
}

export async function rowsOf<Row>(db: Db, { text, parameters }: Fragment<Row>): Promise<Row[]> {
  return (await db.executeQuery<Row>({ sql: PREPARED + text, parameters, query, queryId })).rows;
}
